{# The first value of `key` in an array of (key, value), from whichever slot holds it. NULL if it does not convert. #}
{% macro param(key, type='string', array='event_params') %}
    {{ return(adapter.dispatch('param', 'ga4kit')(ga4kit.literal(key), type, array) if execute else 'null') }}
{% endmacro %}

{% macro bigquery__param(key, type, array) -%}
    (
        select {{ ga4kit.slot_value('param.value', type) }}
        from unnest({{ array }}) as param with offset as param_offset
        where param.key = {{ key }}
        order by param_offset
        limit 1
    )
{%- endmacro %}

{# DuckDB makes the lists of keys and of texts once for all parameters. A subquery would take forty times as long. #}
{% macro duckdb__param(key, type, array) %}
    {% set place = '[list_position(' ~ ga4kit.array_map(array, 'param', 'param.key') ~ ', ' ~ key ~ ')]' %}
    {% if type == 'string' %}{{ return(ga4kit.array_map(array, 'param', ga4kit.slot_value('param.value', type)) ~ place) }}{% endif %}
    {{ return(ga4kit.slot_value(array ~ place ~ '.value', type)) }}
{% endmacro %}

{% macro slot_value(value, type) %}
    {% set text, integer = value ~ '.string_value', value ~ '.int_value' %}
    {% set real = 'coalesce(' ~ value ~ '.double_value, ' ~ value ~ '.float_value)' %}
    {% if type == 'string' %}
        {% set slots = [text, 'cast(' ~ integer ~ ' as string)', 'if(' ~ real ~ ' is null, null, ' ~ ga4kit.float_to_string(real) ~ ')'] %}
    {% elif type == 'int' %}
        {% set slots = [integer, ga4kit.text_as(text, type), 'if(' ~ real ~ ' = trunc(' ~ real ~ '), ' ~ ga4kit.safe_cast(real, 'int') ~ ', null)'] %}
    {% elif type == 'float' %}
        {% set slots = [real, ga4kit.to_float(integer), ga4kit.text_as(text, type)] %}
    {% else %}
        {% set slots = [ga4kit.text_as(text, type), 'case coalesce(' ~ integer ~ ', ' ~ real ~ ') when 1 then true when 0 then false end'] %}
    {% endif %}
    {{ return('coalesce(' ~ slots | join(', ') ~ ')') }}
{% endmacro %}

{# The engines' own casts disagree on text such as 1.5, 1_000 and 0x1f, so a pattern decides what is a number. #}
{% macro text_as(text, type) %}
    {% if type == 'int' %}{{ return(ga4kit.safe_cast(ga4kit.extract(text, '^ *([+-]?[0-9]+)(?:\\.0*)? *$'), type)) }}{% endif %}
    {% if type == 'float' %}
        {{ return(ga4kit.safe_cast(ga4kit.extract(text, '^ *([+-]?(?:[0-9]+\\.?[0-9]*|\\.[0-9]+)(?:[eE][+-]?[0-9]{1,2})?) *$'), type)) }}
    {% endif %}
    {% if type == 'bool' %}
        {{ return('case lower(' ~ text ~ ") when '1' then true when 'true' then true when '0' then false when 'false' then false end") }}
    {% endif %}
    {{ return(text) }}
{% endmacro %}
