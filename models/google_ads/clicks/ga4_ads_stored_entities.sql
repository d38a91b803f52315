{{ ga4kit.daily_table("snapshot_date", origin_column="origin") }}

{{ ga4kit.ads_transfer_rows("entities", "snapshot_date") }}
