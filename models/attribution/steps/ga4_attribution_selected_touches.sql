{{ ga4kit.step() }}
{% set conversions = ref("ga4kit", "ga4_attribution_conversions") %}
{% set run = "property_id, user_key, run_number" %}
{% set lookback = ga4kit.micros_in(days=ga4kit.setting("attribution").lookback_days) %}
{% set midnight = ga4kit.day_number("step_date") ~ " * " ~ ga4kit.micros_in(days=1) %}
{% set recent_indexes = ga4kit.generate_integers(
    "greatest(1, touch_index + 1 - " ~ ga4kit.get_max_recent_touches() ~ ")", "touch_index"
) %}

with
    -- The clamp spans a day in the zones UTC+14 to UTC-10. It keeps a touch whose timestamp contradicts its date from
    -- affecting a conversion outside the declared window.
    steps as (
        select
            {{ run }},
            step_date,
            micros,
            conversion_id,
            touch_index,
            if(touch.source != '(direct)', touch_index, null) as non_direct_index,
            max(if(touch.source != '(direct)', touch_index, null)) over (
                partition by {{ run }} order by place rows unbounded preceding
            ) as last_non_direct_index,
            greatest(
                {{ midnight }} - {{ ga4kit.micros_in(hours=14) }},
                least(micros, {{ midnight }} + {{ ga4kit.micros_in(hours=34) - 1 }})
            ) as clamped_micros
        from {{ ref("ga4kit", "ga4_attribution_timeline") }}
        where is_touch or continues
    ),

    -- A conversion is sorted at the start of its lookback, so that a running minimum finds its first touch in one pass.
    bounded as (
        select
            *,
            min(if(conversion_id is null, touch_index, null)) over since_lookback_start as first_index,
            min(non_direct_index) over since_lookback_start as first_non_direct_index
        from steps
        window
            since_lookback_start as (
                partition by {{ run }}
                order by clamped_micros - if(conversion_id is null, 0, {{ lookback }}) desc, conversion_id nulls first
                rows unbounded preceding
            )
    ),

    -- The first, the first non-direct and the last non-direct touch keep first_touch and last_touch exact.
    conversions as (
        select
            {{ run }},
            step_date,
            micros,
            conversion_id,
            touch_index as last_index,
            array_concat(
                [coalesce(first_index, 0), coalesce(first_non_direct_index, 0), coalesce(last_non_direct_index, 0)],
                {{ recent_indexes }}
            ) as touch_indexes
        from bounded
        where conversion_id is not null and {{ ga4kit.days_of(conversions, "step_date") }}
    ),

    selected as (
        {{ ga4kit.select_elements(run ~ ", step_date, micros, conversion_id, last_index", "touch_indexes", "touch_index", "conversions") }}
    )

select *
from selected
where touch_index between 1 and last_index
