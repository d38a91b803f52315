{{ ga4kit.view() }}

with
    masked as (
        {{ ga4kit.mask_columns(ref("ga4kit", "ga4_attribution_journey_paths"), ga4kit.get_maskable_channels(["path", "first_channel", "last_channel"]), has_user_ids=false) }}
    )

select
    conversion_date as report_date,
    property_id,
    {{ ga4kit.property_name() }} as property_name,
    conversion_name,
    is_closing,
    path,
    path_length,
    {{ ga4kit.path_length_bucket("path_length") }} as path_length_bucket,
    first_channel,
    last_channel,
    distinct_channels,
    count(*) as conversions,
    {{ ga4kit.exact_sum("revenue_usd") }} as revenue_usd,
    {{ ga4kit.int_sum("days_to_conversion") }} as days_to_conversion
from masked
group by
    conversion_date,
    property_id,
    conversion_name,
    is_closing,
    path,
    path_length,
    first_channel,
    last_channel,
    distinct_channels
