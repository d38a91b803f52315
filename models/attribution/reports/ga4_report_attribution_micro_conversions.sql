{{ ga4kit.view() }}
{% set lookback = ga4kit.micros_in(days=ga4kit.setting("attribution").lookback_days) %}

with
    conversions as (
        select
            *,
            coalesce({{ ga4kit.user_key() }}, conversion_id) as user_key,
            {{ ga4kit.to_micros("converted_at") }} as micros
        from {{ ga4kit.input("journeys") }}
        where {{ ga4kit.any_day("conversion_date") }}
    ),

    -- Counted from the end, a closing conversion shares its number with the micro conversions that led to it.
    numbered as (
        select
            *,
            {{ ga4kit.count_if("is_closing") }} over (
                partition by property_id, user_key
                order by conversion_date desc, micros desc, is_closing desc, conversion_id desc
                rows unbounded preceding
            ) as closings_ahead
        from conversions
    ),

    followed as (
        select
            *,
            coalesce(max(if(is_closing, micros, null)) over journey - micros <= {{ lookback }}, false) as is_closed,
            max(if(is_closing, revenue_usd, null)) over journey as closing_revenue_usd
        from numbered
        window journey as (partition by property_id, user_key, closings_ahead)
    ),

    micro as (
        select
            *,
            row_number() over (
                partition by property_id, user_key, closings_ahead, is_closed, conversion_name
                order by conversion_date, micros, conversion_id
            )
            = 1 as is_first_of_journey
        from followed
        where not is_closing
    )

select
    conversion_date as report_date,
    property_id,
    {{ ga4kit.property_name() }} as property_name,
    conversion_name,
    count(*) as conversions,
    {{ ga4kit.exact_sum("revenue_usd") }} as revenue_usd,
    {{ ga4kit.count_if("is_first_of_journey") }} as journeys,
    {{ ga4kit.count_if("is_first_of_journey and is_closed") }} as closed_journeys,
    {{ ga4kit.exact_sum("if(is_first_of_journey and is_closed, closing_revenue_usd, 0)") }} as closing_revenue_usd
from micro
group by conversion_date, property_id, conversion_name
