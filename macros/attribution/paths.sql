{# Joins a group's channels, in order. #}
{% macro channel_path(channel, order) %}string_agg({{ channel }}, ' > ' order by {{ order }}){% endmacro %}

{% macro path_length_bucket(touches) -%}
    case when {{ touches }} <= 3 then cast({{ touches }} as string) when {{ touches }} <= 5 then '4-5' else '6+' end
{%- endmacro %}

{# An aggregate: the values that are not NULL, in order. #}
{% macro ordered_array(value, order) %}{{ return(adapter.dispatch('ordered_array', 'ga4kit')(value, order)) }}{% endmacro %}
{% macro bigquery__ordered_array(value, order) %}array_agg({{ value }} ignore nulls order by {{ order }}){% endmacro %}
{% macro duckdb__ordered_array(value, order) %}list({{ value }} order by {{ order }}) filter ({{ value }} is not null){% endmacro %}
