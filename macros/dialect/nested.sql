{# `fields` maps each name to its SQL. #}
{% macro struct(fields) %}{{ return(adapter.dispatch('struct_of', 'ga4kit')(fields)) }}{% endmacro %}
{% macro bigquery__struct_of(fields) -%}
    struct({% for name, value in fields.items() %}{{ value }} as {{ ga4kit.quote(name) }}{{ ', ' if not loop.last }}{% endfor %})
{%- endmacro %}
{% macro duckdb__struct_of(fields) -%}
    struct_pack({% for name, value in fields.items() %}{{ ga4kit.quote(name) }} := {{ value }}{{ ', ' if not loop.last }}{% endfor %})
{%- endmacro %}

{# `value` for each element of `array` that passes `where`, in order. Both call the element `alias`. #}
{% macro array_map(array, alias, value, where=none) %}
    {{ return(adapter.dispatch('array_map', 'ga4kit')(array, alias, value, where)) }}
{% endmacro %}
{% macro bigquery__array_map(array, alias, value, where) -%}
    array(select {{ value }} from unnest({{ array }}) as {{ alias }} with offset as {{ alias }}_offset{{ ' where ' ~ where if where }} order by {{ alias }}_offset)
{%- endmacro %}
{% macro duckdb__array_map(array, alias, value, where) -%}
    list_transform({{ 'list_filter(' ~ array ~ ', lambda ' ~ alias ~ ': ' ~ where ~ ')' if where else array }}, lambda {{ alias }}: {{ value }})
{%- endmacro %}

{# The text `value` of each element, sorted and joined; '' for none. #}
{% macro array_sorted_text(array, alias, value) %}{{ return(adapter.dispatch('array_sorted_text', 'ga4kit')(array, alias, value)) }}{% endmacro %}
{% macro bigquery__array_sorted_text(array, alias, value) -%}
    array_to_string(array(select {{ value }} from unnest({{ array }}) as {{ alias }} order by 1), ',')
{%- endmacro %}
{% macro duckdb__array_sorted_text(array, alias, value) -%}
    coalesce(list_aggregate(list_sort(list_transform({{ array }}, lambda {{ alias }}: {{ value }})), 'string_agg', ','), '')
{%- endmacro %}

{# A join that gives a row per element, with the element as `alias` and its place, from 0, as `<alias>_offset`.
   With `keep_empty`, a row whose array is empty stays. #}
{% macro join_elements(array, alias, keep_empty=false) %}
    {{ return(adapter.dispatch('join_elements', 'ga4kit')(array, alias, keep_empty)) }}
{% endmacro %}
{% macro bigquery__join_elements(array, alias, keep_empty) -%}
    {{ 'left' if keep_empty else 'cross' }} join unnest({{ array }}) as {{ alias }} with offset as {{ alias }}_offset
{%- endmacro %}
{% macro duckdb__join_elements(array, alias, keep_empty) -%}
    {{ 'left' if keep_empty else 'cross' }} join lateral (
        select unnest({{ array }}) as {{ alias }}, generate_subscripts({{ array }}, 1) - 1 as {{ alias }}_offset
    ) as {{ alias }}_elements{{ ' on true' if keep_empty }}
{%- endmacro %}

{# An array of the integers from `first` to `last`, both included. #}
{% macro generate_integers(first, last) %}{{ return(adapter.dispatch('generate_integers', 'ga4kit')(first, last)) }}{% endmacro %}
{% macro bigquery__generate_integers(first, last) %}generate_array({{ first }}, {{ last }}){% endmacro %}
{% macro duckdb__generate_integers(first, last) %}generate_series({{ first }}, {{ last }}){% endmacro %}

{# Follows `*`: all columns but these. #}
{% macro without(columns) %}{{ adapter.dispatch('except_keyword', 'ga4kit')() }} ({{ columns | join(', ') }}){% endmacro %}
{% macro bigquery__except_keyword() %}except{% endmacro %}
{% macro duckdb__except_keyword() %}exclude{% endmacro %}

{# A query of constant rows. `shapes` maps each column to its type, and a row is a list of SQL values. #}
{% macro constant_rows(shapes, rows) %}{{ return(adapter.dispatch('constant_rows', 'ga4kit')(shapes, rows)) }}{% endmacro %}
{% macro bigquery__constant_rows(shapes, rows) -%}
    select constant_row.* from unnest({{ ga4kit.type([shapes]) }}[
        {%- for row in rows %}struct({{ row | join(', ') }}){{ ', ' if not loop.last }}{% endfor -%}
    ]) as constant_row
{%- endmacro %}
{% macro duckdb__constant_rows(shapes, rows) -%}
    select {% for name, shape in shapes.items() %}cast(col{{ loop.index0 }} as {{ ga4kit.type(shape) }}) as {{ ga4kit.quote(name) }}{{ ', ' if not loop.last }}{% endfor %}
    from (values {% for row in rows or [['null'] * shapes | length] %}({{ row | join(', ') }}){{ ', ' if not loop.last }}{% endfor %})
    {{- ' where false' if not rows }}
{%- endmacro %}
