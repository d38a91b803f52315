{{ ga4kit.daily_table("click_date", origin_column="origin", skip_unchanged=true) }}

{{ ga4kit.ads_transfer_rows("clicks", "click_date") }}
