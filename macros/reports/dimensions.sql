{# The columns of ga4_sessions by which a report is split further, quoted. `taken` are those that it has anyway. #}
{% macro report_dimensions(report, taken=[]) %}
    {% set settings = ga4kit.setting('reports') %}
    {{ return(ga4kit.session_dimensions(settings.dimensions + (settings.dimensions_by_report.get(report) or []), taken)) }}
{% endmacro %}

{% macro session_dimensions(names, taken=[]) %}
    {% set sessions = ga4kit.unstitched_sessions() %}
    {# Only a run has built the sessions by now, with any column that the same change of ga4kit.yml added. #}
    {% if names and execute and flags.WHICH in ('run', 'build') and not flags.EMPTY %}
        {% do ga4kit.require_known(names | map('lower') | list, ga4kit.column_names(sessions), 'session column among the dimensions of ' ~ model.name) %}
    {% endif %}
    {{ return(ga4kit.quote_each(names | reject('in', taken + ['property_id']) | unique)) }}
{% endmacro %}

{# For `mask_columns`: the columns `further_<n>` of `relation`, which hold the event's `fields`. #}
{% macro describe_fields(relation, fields) %}
    {% set columns, names = [], [] %}
    {% for field in fields %}
        {% do columns.append(ga4kit.quote('further_' ~ loop.index)) %}
        {% do names.append(field.column if field.kind == 'sql' else field.name) %}
    {% endfor %}
    {{ return(ga4kit.describe_columns(relation, columns, names)) }}
{% endmacro %}

{# Part of a select list, each column followed by a comma. #}
{% macro each_column(columns, alias=none) %}{% for column in columns %}{{ alias ~ '.' if alias }}{{ column }}, {% endfor %}{% endmacro %}

{% macro or_not_set(text) %}coalesce(nullif({{ text }}, ''), '(not set)'){% endmacro %}
{% macro money_sum(amount) %}coalesce({{ ga4kit.exact_sum(amount) }}, 0){% endmacro %}
