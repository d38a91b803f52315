{# Keeps DuckDB from holding a CTE of whole rows in memory because it is read twice. #}
{% macro streamed() %}{{ return(adapter.dispatch('streamed', 'ga4kit')()) }}{% endmacro %}
{% macro bigquery__streamed() %}{% endmacro %}
{% macro duckdb__streamed() %}not materialized{% endmacro %}

{# Keeps DuckDB from inlining a CTE. Before 2.0, its planner never finishes a long chain of inlined windows. #}
{% macro computed_once() %}{{ return(adapter.dispatch('computed_once', 'ga4kit')()) }}{% endmacro %}
{% macro bigquery__computed_once() %}{% endmacro %}
{% macro duckdb__computed_once() %}materialized{% endmacro %}
