{# A dict that all nodes of this run share, kept in dbt's `graph`. While dbt parses, other packages count on an empty `graph`. #}
{% macro run_memory(name) %}{{ return(graph.setdefault('ga4kit_' ~ name ~ '_' ~ invocation_id, {}) if execute else {}) }}{% endmacro %}

{# The start of this run, in microseconds since 1970. #}
{% macro get_run_micros() %}{{ return(run_started_at.replace(microsecond=0).timestamp() | int * 1000000 + run_started_at.microsecond) }}{% endmacro %}
