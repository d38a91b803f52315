{# The median of `value` among the rows of a partition, on each of them. #}
{% macro median_over(value, partition) %}{{ return(adapter.dispatch('median_over', 'ga4kit')(value, partition)) }}{% endmacro %}
{% macro bigquery__median_over(value, partition) %}percentile_cont({{ value }}, 0.5) over (partition by {{ partition }}){% endmacro %}
{% macro duckdb__median_over(value, partition) %}median({{ value }}) over (partition by {{ partition }}){% endmacro %}
