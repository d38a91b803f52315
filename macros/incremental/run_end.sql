{# The package's on-run-end hook. It sends its own statements, and none if no test had a day to check. #}
{% macro finish_run(results) %}
    {% if execute %}
        {% do ga4kit.record_check_results(results) %}
        {% do ga4kit.isolate_undecodable_shard() %}
    {% endif %}
    {{ return('') }}
{% endmacro %}
