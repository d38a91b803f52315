{# `value`, NULL or not, of the row with the least or greatest `order` among those that pass `where`.
   `order` must not tie within a group. #}
{% macro first_by(value, order, where='true') %}{{ return(adapter.dispatch('pick_by', 'ga4kit')('min', value, order, where)) }}{% endmacro %}
{% macro last_by(value, order, where='true') %}{{ return(adapter.dispatch('pick_by', 'ga4kit')('max', value, order, where)) }}{% endmacro %}
{% macro bigquery__pick_by(end, value, order, where) -%}
    any_value(if({{ where }}, {{ value }}, null) having {{ end }} if({{ where }}, {{ order }}, null))
{%- endmacro %}
{% macro duckdb__pick_by(end, value, order, where) %}arg_{{ end }}_null({{ value }}, if({{ where }}, {{ order }}, null)){% endmacro %}

{% macro first_known(value, order) %}{{ return(ga4kit.first_by(value, order, value ~ ' is not null')) }}{% endmacro %}
{% macro last_known(value, order) %}{{ return(ga4kit.last_by(value, order, value ~ ' is not null')) }}{% endmacro %}

{% macro count_if(condition) %}count(if({{ condition }}, 1, null)){% endmacro %}

{# 0 where there is nothing to add, and NULL where the total overflows INT64. DuckDB adds integers in 128 bits. #}
{% macro int_sum(value) %}{{ return(adapter.dispatch('int_sum', 'ga4kit')(value)) }}{% endmacro %}
{% macro bigquery__int_sum(value) %}safe_cast(coalesce(sum(cast({{ value }} as numeric)), 0) as int64){% endmacro %}
{% macro duckdb__int_sum(value) %}try_cast(coalesce(sum({{ value }}), 0) as int64){% endmacro %}

{# Adding floats depends on row order; adding decimals does not. NULL where there is nothing to add.
   An out-of-range value is skipped, so the total cannot overflow NUMERIC. #}
{% macro exact_sum(value, over=none) %}
    {% set summand = ga4kit.null_out_of_range(ga4kit.safe_cast(value, 'numeric'), 'summand') %}
    {{ return(ga4kit.to_float('sum(' ~ summand ~ ')' ~ (' over ' ~ over if over else ''))) }}
{% endmacro %}

{% macro any_true(condition) %}{{ return(adapter.dispatch('any_true', 'ga4kit')(condition)) }}{% endmacro %}
{% macro bigquery__any_true(condition) %}logical_or({{ condition }}){% endmacro %}
{% macro duckdb__any_true(condition) %}bool_or({{ condition }}){% endmacro %}
