{{ ga4kit.view() }}

with
    journeys as (
        select
            property_id,
            conversion_date as report_date,
            'closed' as journey_state,
            conversion_name,
            path,
            path_length,
            first_channel,
            last_channel,
            days_to_conversion as journey_days,
            revenue_usd
        from {{ ref("ga4kit", "ga4_attribution_journey_paths") }}
        where is_closing
        union all
        select
            property_id,
            end_date,
            journey_state,
            null,
            path,
            path_length,
            first_channel,
            last_channel,
            {{ ga4kit.day_number("end_date") }} - {{ ga4kit.day_number("start_date") }},
            0
        from {{ ref("ga4kit", "ga4_attribution_unconverted_journeys") }}
    ),

    masked as (
        {{ ga4kit.mask_columns("journeys", ga4kit.get_maskable_channels(["path", "first_channel", "last_channel"]), has_user_ids=false) }}
    )

select
    report_date,
    property_id,
    {{ ga4kit.property_name() }} as property_name,
    journey_state,
    conversion_name,
    path,
    path_length,
    {{ ga4kit.path_length_bucket("path_length") }} as path_length_bucket,
    first_channel,
    last_channel,
    count(*) as journeys,
    {{ ga4kit.count_if("journey_state = 'closed'") }} as conversions,
    {{ ga4kit.exact_sum("revenue_usd") }} as revenue_usd,
    {{ ga4kit.int_sum("journey_days") }} as journey_days
from masked
group by report_date, property_id, journey_state, conversion_name, path, path_length, first_channel, last_channel
