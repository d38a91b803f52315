{# A model that reads all history would read it again for each batch. 4,000 is BigQuery's limit of partitions a job. #}
{% macro days_per_batch(sql, days) %}
    {% if ga4kit.declared_inputs(sql) | selectattr('before', 'none') | list %}{{ return(4000) }}{% endif %}
    {% set needs_count = days > 1 and adapter.dispatch('events_per_batch', 'ga4kit')() %}
    {% set loads = ga4kit.latest_loads(ga4kit.store_relation()) if needs_count else none %}
    {% set busiest = run_query('select sum(row_count) from (' ~ loads ~ ') as loads group by day order by 1 desc limit 1').rows if loads else [] %}
    {{ return(ga4kit.batch_size(busiest[0][0] if busiest else 0)) }}
{% endmacro %}

{# A query may name 1,000 tables on BigQuery. #}
{% macro loads_per_batch(loads) %}
    {% set sizes = (loads | map(attribute='shard_rows') | list + loads | map(attribute='stored_rows') | list) | select | list %}
    {{ return([ga4kit.batch_size(sizes | max if sizes else 0), 500] | min) }}
{% endmacro %}

{# How many days or shards go together, if each may hold this many events. #}
{% macro batch_size(events_in_one) %}
    {% set asked, events = ga4kit.count_var('ga4kit_batch_days', 120), adapter.dispatch('events_per_batch', 'ga4kit')() %}
    {{ return([asked, [events // events_in_one | int, 1] | max] | min if events and events_in_one else asked) }}
{% endmacro %}

{# DuckDB cannot spill every step to disk, so a batch's size bounds its memory. #}
{% macro duckdb__events_per_batch() %}{{ return(5000000) }}{% endmacro %}
{% macro bigquery__events_per_batch() %}{{ return(none) }}{% endmacro %}
