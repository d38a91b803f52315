{{ ga4kit.view() }}

with
    journeys as (
        select
            *,
            cast(
                case
                    when days_to_conversion <= 1
                    then days_to_conversion
                    when days_to_conversion <= 7
                    then 2
                    when days_to_conversion <= 30
                    then 8
                    else 31
                end as int64
            ) as bucket_first_day
        from {{ ref("ga4kit", "ga4_attribution_journey_paths") }}
        where path_length > 0
    )

select
    conversion_date as report_date,
    property_id,
    {{ ga4kit.property_name() }} as property_name,
    conversion_name,
    is_closing,
    case
        bucket_first_day when 0 then '0' when 1 then '1' when 2 then '2-7' when 8 then '8-30' else '31+'
    end as days_bucket,
    bucket_first_day,
    count(*) as conversions,
    {{ ga4kit.exact_sum("revenue_usd") }} as revenue_usd,
    {{ ga4kit.int_sum("days_to_conversion") }} as days_to_conversion
from journeys
group by conversion_date, property_id, conversion_name, is_closing, bucket_first_day
