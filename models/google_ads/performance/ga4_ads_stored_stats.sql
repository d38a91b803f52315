{{ ga4kit.daily_table("stats_date", origin_column="origin", cluster_by=["level"]) }}

{{ ga4kit.ads_transfer_rows("stats", "stats_date") }}
