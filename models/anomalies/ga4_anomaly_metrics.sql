{{ ga4kit.daily_table("metric_date") }}
{% set tables = ga4kit.core_anomaly_tables() %}
{% do ga4kit.check_anomaly_tables(tables) %}

{{ ga4kit.anomaly_metrics(tables) }}
