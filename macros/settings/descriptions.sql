{# The model's documented columns as the config leaves them. A user's YAML cannot describe a package's model, so
   `ga4kit generate` hands over the columns that the config adds, and with none for a text those that it removes. #}
{% macro described_columns() %}
    {% set configured = ga4kit.setting('column_descriptions').get(model.name, {}) %}
    {% set describes_nested = adapter.dispatch('describes_nested_fields', 'ga4kit')() %}
    {% set columns = {} %}
    {% for name, column in model.columns.items() if name not in configured and (describes_nested or '.' not in name) %}
        {% do columns.update({name: column}) %}
    {% endfor %}
    {% for name, text in configured.items() if text %}
        {% do columns.update({name: {'name': name, 'description': text, 'quote': true}}) %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}

{% macro bigquery__describes_nested_fields() %}{{ return(true) }}{% endmacro %}
{% macro duckdb__describes_nested_fields() %}{{ return(false) }}{% endmacro %}
