{# A query of `columns` for each element of `array` on each row of `rows`, with the element as `alias`.
   On DuckDB a lateral join would take several times as long. #}
{% macro select_elements(columns, array, alias, rows) %}
    {{ return(adapter.dispatch('select_elements', 'ga4kit')(columns, array, alias, rows)) }}
{% endmacro %}
{% macro bigquery__select_elements(columns, array, alias, rows) -%}
    select {{ columns }}, {{ alias }} from {{ rows }} cross join unnest({{ array }}) as {{ alias }}
{%- endmacro %}
{% macro duckdb__select_elements(columns, array, alias, rows) -%}
    select {{ columns }}, unnest({{ array }}) as {{ alias }} from {{ rows }}
{%- endmacro %}

{# An aggregate over rows of (value, occurrences): `element` of the most frequent ones, as many as are to be kept. #}
{% macro most_frequent(element) %}
    {% set count = ga4kit.setting('parameters').samples %}
    {{ return(adapter.dispatch('most_frequent', 'ga4kit')(element, count)) }}
{% endmacro %}
{% macro bigquery__most_frequent(element, count) %}array_agg({{ element }} ignore nulls order by occurrences desc, value limit {{ count }}){% endmacro %}
{% macro duckdb__most_frequent(element, count) %}arg_min({{ element }}, (-occurrences, value), {{ count or 1 }})[:{{ count }}]{% endmacro %}
