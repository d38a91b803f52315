{{ ga4kit.daily_table("path_date", skip_unchanged=true) }}
{% set conversions = ref("ga4kit", "ga4_attribution_conversions") %}

with
    timeline as (select * from {{ ref("ga4kit", "ga4_attribution_timeline") }}),

    conversions as (select * from timeline where not is_touch and {{ ga4kit.days_of(conversions, "step_date") }}),

    candidates as (
        select
            selected.property_id,
            selected.step_date,
            selected.conversion_id,
            selected.micros - timeline.micros as age,
            timeline.place,
            timeline.touch
        from {{ ref("ga4kit", "ga4_attribution_selected_touches") }} as selected
        inner join timeline using (property_id, user_key, run_number, touch_index)
        where timeline.is_touch
    ),

    -- A session's touch also counts for its second order, though the first has closed the journey.
    own_touches as (
        select
            property_id,
            step_date,
            conversion_id,
            micros - last_value(if(is_touch, micros, null) ignore nulls) over in_session as age,
            max(if(is_touch, place, null)) over in_session as place,
            last_value(touch ignore nulls) over in_session as touch
        from timeline
        where session_id in (select session_id from conversions)
        window
            in_session as (
                partition by property_id, user_key, session_id order by timeline.place rows unbounded preceding
            )
    ),

    reached as (
        select *
        from
            (
                select *
                from candidates
                union all
                select *
                from own_touches
                where conversion_id is not null
            ) as both_kinds
        where
            age <= {{ ga4kit.micros_in(days=ga4kit.setting("attribution").lookback_days) }}
            and touch.touch_date >= {{ ga4kit.add_days("step_date", -ga4kit.journey_days()) }}
        qualify row_number() over (partition by conversion_id, place) = 1
    )

-- Paths and transitions share a table so that one query, and one bill, covers the lookback for both.
select
    property_id,
    step_date as path_date,
    conversion_id,
    {{ ga4kit.ordered_array("touch", "place") }} as touches,
    cast(null as date) as from_date,
    cast(null as string) as from_channel,
    cast(null as string) as to_channel,
    cast(null as int64) as transitions
from reached
group by property_id, step_date, conversion_id
union all
select property_id, step_date, null, [], from_date, from_channel, to_channel, count(*)
from
    (
        select
            property_id,
            step_date,
            if(continues, previous_date, null) as from_date,
            if(continues, previous_channel, null) as from_channel,
            touch.channel as to_channel
        from timeline
        where is_touch or is_closing
    ) as moves
group by property_id, step_date, from_date, from_channel, to_channel
