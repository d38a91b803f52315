{{ ga4kit.view() }}

with
    timeline as (select * from {{ ref("ga4kit", "ga4_attribution_timeline") }}),

    runs as (
        select
            *,
            max(if(is_closing and continues, micros, null)) over (
                partition by property_id, user_key, run_number
            ) as closed_micros,
            max(if(is_touch or is_closing, place, null)) over (partition by property_id, user_key) as last_place
        from timeline
    ),

    -- A run of touches that closes still leaves behind those older than the lookback.
    journeys as (
        select
            property_id,
            user_key,
            min(step_date) as start_date,
            max(step_date) as end_date,
            {{ ga4kit.from_micros("min(micros)") }} as started_at,
            {{ ga4kit.from_micros("max(micros)") }} as ended_at,
            {{ ga4kit.channel_path("touch.channel", "place") }} as path,
            count(*) as path_length,
            {{ ga4kit.first_by("touch.channel", "place") }} as first_channel,
            {{ ga4kit.last_by("touch.channel", "place") }} as last_channel,
            max(place) = max(last_place) as is_latest
        from runs
        where
            is_touch
            and coalesce(
                closed_micros - micros > {{ ga4kit.micros_in(days=ga4kit.setting("attribution").lookback_days) }}, true
            )
        group by property_id, user_key, run_number
    ),

    -- A timestamp far beyond its shard's day must not make every other journey lapse.
    horizons as (
        select property_id, max(micros) as latest_micros
        from timeline
        where micros < ({{ ga4kit.day_number("step_date") }} + 2) * {{ ga4kit.micros_in(days=1) }}
        group by property_id
    )

select
    journeys.* {{ ga4kit.without(["is_latest"]) }},
    if(
        is_latest and latest_micros - {{ ga4kit.to_micros("ended_at") }} <= {{ ga4kit.journey_gap() }},
        'ongoing',
        'lapsed'
    ) as journey_state
from journeys
left join horizons on journeys.property_id = horizons.property_id
