{{ ga4kit.step() }}
{% set touchpoints = ga4kit.input("touchpoints") %}
{% set conversions = ref("ga4kit", "ga4_attribution_conversions") %}
{% set labels = ga4kit.touch_labels() %}
{% set touch = {"touch_date": "touch_date", "touched_at": "touched_at"} %}
{% for label in ["source", "medium", "campaign", "channel"] %}
    {% do touch.update({label: "coalesce(" ~ label ~ ", '(not set)')"}) %}
{% endfor %}
{% for label in ["session_id", "ads_campaign_id"] + ga4kit.setting("attribution").dimensions %}
    {% do touch.update({label: ga4kit.quote(label)}) %}
{% endfor %}

with
    steps as (
        select
            property_id,
            {{ ga4kit.user_key() }} as user_key,
            touch_date as step_date,
            {{ ga4kit.to_micros("touched_at") }} as micros,
            session_id,
            touch_number,
            {{ ga4kit.struct(touch) }} as touch,
            cast(null as string) as conversion_id,
            false as is_closing
        from {{ touchpoints }}
        where
            {{ ga4kit.days_of(touchpoints, "touch_date", before=ga4kit.journey_days()) }}
            and {{ ga4kit.any_day("touch_date") }}
        union all
        select
            property_id,
            {{ ga4kit.user_key() }},
            conversion_date,
            {{ ga4kit.to_micros("converted_at") }},
            session_id,
            null,
            null,
            conversion_id,
            is_closing
        from {{ conversions }}
        where
            {{ ga4kit.days_of(conversions, "conversion_date", before=ga4kit.journey_days()) }}
            and {{ ga4kit.any_day("conversion_date") }}
    ),

    -- Dates order first, so that days outside the window cannot come between those inside it.
    placed as (
        select
            *,
            conversion_id is null as is_touch,
            row_number() over (
                partition by property_id, user_key
                order by
                    step_date,
                    micros,
                    conversion_id is not null,
                    is_closing,
                    conversion_id,
                    touch_number nulls first
                    {% for label in labels %}, touch.{{ label }} nulls first {% endfor %}
            ) as place
        from steps
        where user_key is not null and micros is not null
    ),

    -- Micro conversions are passed over: they neither end a journey nor keep it alive.
    linked as (
        select
            *,
            last_value(if(is_touch or is_closing, is_touch, null) ignore nulls) over earlier as follows_touch,
            last_value(if(is_touch, micros, null) ignore nulls) over earlier as previous_micros,
            last_value(if(is_touch, step_date, null) ignore nulls) over earlier as previous_date,
            last_value(touch.channel ignore nulls) over earlier as previous_channel
        from placed
        window
            earlier as (
                partition by property_id, user_key order by place rows between unbounded preceding and 1 preceding
            )
    ),

    judged as (
        select
            *,
            coalesce(
                follows_touch
                and micros - previous_micros <= {{ ga4kit.journey_gap() }}
                and previous_date >= {{ ga4kit.add_days("step_date", -ga4kit.journey_days()) }},
                false
            ) as continues
        from linked
    ),

    numbered as (
        select
            *,
            {{ ga4kit.count_if("is_touch and not continues") }} over (
                partition by property_id, user_key order by place rows unbounded preceding
            ) as run_number
        from judged
    )

-- A conversion has the touch_index of the last touch before it.
select
    *,
    {{ ga4kit.count_if("is_touch") }} over (
        partition by property_id, user_key, run_number order by place rows unbounded preceding
    ) as touch_index
from numbered
