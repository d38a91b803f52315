{{ ga4kit.daily_table("metric_date", skip_unchanged=true, enabled=ga4kit.listed_anomaly_models() != []) }}

-- Apart from ga4_anomaly_metrics, because a model whose changes ga4kit cannot follow is read whole in every run.
{{ ga4kit.anomaly_metrics(ga4kit.listed_anomaly_tables()) }}
