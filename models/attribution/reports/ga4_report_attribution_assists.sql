{{ ga4kit.view() }}

with
    touches as (
        select
            journeys.property_id,
            journeys.conversion_date,
            journeys.conversion_id,
            journeys.conversion_name,
            journeys.is_closing,
            journeys.revenue_usd,
            touch.channel,
            touch_offset,
            array_length(journeys.touches) as touch_count
        from {{ ga4kit.input("journeys") }} as journeys {{ ga4kit.join_elements("journeys.touches", "touch") }}
        where {{ ga4kit.any_day("journeys.conversion_date") }}
    ),

    masked as ({{ ga4kit.mask_columns("touches", ga4kit.get_maskable_channels(["channel"]), has_user_ids=false) }}),

    roles as (
        select
            property_id,
            conversion_date,
            conversion_name,
            is_closing,
            channel,
            min(revenue_usd) as revenue_usd,
            min(touch_offset) = 0 as is_first,
            max(touch_offset) + 1 = max(touch_count) as is_last
        from masked
        group by 1, 2, 3, 4, 5, conversion_id
    )

select
    conversion_date as report_date,
    property_id,
    {{ ga4kit.property_name() }} as property_name,
    conversion_name,
    is_closing,
    channel,
    count(*) as participated_conversions,
    {{ ga4kit.count_if("is_first") }} as first_touch_conversions,
    {{ ga4kit.count_if("is_last") }} as last_touch_conversions,
    {{ ga4kit.count_if("not is_last") }} as assisted_conversions,
    {{ ga4kit.exact_sum("revenue_usd") }} as participated_revenue_usd,
    {{ ga4kit.exact_sum("if(is_last, 0, revenue_usd)") }} as assisted_revenue_usd
from roles
group by conversion_date, property_id, conversion_name, is_closing, channel
