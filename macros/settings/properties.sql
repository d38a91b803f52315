{# The properties of var `ga4kit_properties`, checked, each with an id, a name and a time zone. #}
{% macro properties() %}
    {% if not execute %}{{ return([]) }}{% endif %}
    {% set cache = ga4kit.run_memory('properties') %}
    {% if not cache %}{% do cache.update(configured=ga4kit.parse_properties()) %}{% endif %}
    {{ return(cache.configured) }}
{% endmacro %}

{% macro parse_properties() %}
    {% do ga4kit.check_vars() %}
    {% if ga4kit.module_enabled('sample') %}{{ return([{'id': 'sample', 'name': 'Sample shop', 'timezone': 'UTC'}]) }}{% endif %}

    {% set declared = ga4kit.get_var('ga4kit_properties', none) %}
    {% if not declared or declared is string or declared is not sequence or declared | reject('mapping') | list %}
        {% do ga4kit.fail(
            'var ga4kit_properties must list where each export is. In dbt_project.yml, write\n  vars:\n    ga4kit_properties:\n'
            ~ '      - {id: "123", project: my-gcp, dataset: analytics_123}   # on DuckDB: {id: "123", path: exports/123}'
        ) %}
    {% endif %}
    {% set checked = [] %}
    {% for property in declared %}
        {% do ga4kit.require_known(property, ['id', 'name', 'project', 'dataset', 'path', 'timezone'], 'key of ga4kit_properties') %}
        {% set id = (property.id or '') | string %}
        {% if not ga4kit.is_property_id(id) %}
            {% do ga4kit.fail('entry ' ~ loop.index ~ ' of ga4kit_properties needs an id of letters, digits, _ or -, such as id: "123".') %}
        {% elif id in checked | map(attribute='id') %}
            {% do ga4kit.fail('ga4kit_properties lists the id "' ~ id ~ '" twice. Give each property its own.') %}
        {% elif property.timezone and property.timezone not in modules.pytz.all_timezones_set %}
            {% do ga4kit.fail('property ' ~ id ~ ' has the unknown timezone "' ~ property.timezone ~ '". Use a name such as Europe/Oslo.') %}
        {% endif %}
        {% do checked.append(dict(property, id=id, name=property.name or id, timezone=property.timezone or 'UTC')) %}
    {% endfor %}
    {{ return(checked) }}
{% endmacro %}

{% macro is_property_id(text) %}{{ return(modules.re.fullmatch('[A-Za-z0-9_-]+', text) is not none) }}{% endmacro %}

{# The id, name and time zone of every property that is configured or ever was. One that leaves the var keeps its stored
   days, and with them its settings. The recorded order keeps the SQL of models unchanged. #}
{% macro get_known_properties() %}
    {% if not execute %}{{ return([]) }}{% endif %}
    {% set known = {} %}
    {% for property in ga4kit.get_store_record().get('properties', []) + ga4kit.properties() %}
        {% do known.update({property.id: {'id': property.id, 'name': property.name | string, 'timezone': property.timezone}}) %}
    {% endfor %}
    {{ return(known.values() | list) }}
{% endmacro %}

{% macro property_name(property_id='property_id') %}{{ return(ga4kit.property_value('name', property_id, property_id)) }}{% endmacro %}
{% macro property_timezone(property_id='property_id') %}{{ return(ga4kit.property_value('timezone', property_id, "'UTC'")) }}{% endmacro %}

{% macro property_value(key, property_id, otherwise) -%}
    case {{ property_id }}
        {%- for property in ga4kit.get_known_properties() %} when {{ ga4kit.literal(property.id) }} then {{ ga4kit.literal(property[key]) }}{% endfor %} else {{ otherwise }} end
{%- endmacro %}
