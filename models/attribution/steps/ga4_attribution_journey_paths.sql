{{ ga4kit.step() }}
{% set channel = "coalesce(touch.channel, " ~ ga4kit.no_touchpoint() ~ ")" %}
{% set place = "coalesce(touch_offset, 0)" %}

select
    journeys.property_id,
    journeys.conversion_date,
    journeys.conversion_id,
    journeys.conversion_name,
    journeys.is_closing,
    min(journeys.revenue_usd) as revenue_usd,
    {{ ga4kit.channel_path(channel, place) }} as path,
    count(touch.channel) as path_length,
    {{ ga4kit.first_by(channel, place) }} as first_channel,
    {{ ga4kit.last_by(channel, place) }} as last_channel,
    count(distinct touch.channel) as distinct_channels,
    cast(
        coalesce(
            {{ ga4kit.day_number("journeys.conversion_date") }} - {{ ga4kit.day_number("min(touch.touch_date)") }}, 0
        ) as int64
    ) as days_to_conversion
from {{ ga4kit.input("journeys") }} as journeys {{ ga4kit.join_elements("journeys.touches", "touch", keep_empty=true) }}
where {{ ga4kit.any_day("journeys.conversion_date") }}
group by 1, 2, 3, 4, 5
