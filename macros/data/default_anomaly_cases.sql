{# The anomaly cases that every project has, in the form of `anomalies.cases` of ga4kit.yml. #}
{% macro default_anomaly_cases() %}
events: {table: ga4_events, series: [event_name]}
sessions: {table: ga4_sessions, series: [last_non_direct_channel]}
transactions: {table: ga4_transactions}
revenue: {table: ga4_transactions, metric: sum(revenue_usd)}
{% endmacro %}
