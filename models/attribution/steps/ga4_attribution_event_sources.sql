{{ ga4kit.daily_table("event_date", skip_unchanged=true) }}
{% set events = ref("ga4kit", "ga4_event_touches") %}
{% set is_needed = ga4kit.splits_sessions() %}

with
    touches as (
        select
            event_date,
            session_id,
            event_at,
            row_number() over in_order as place,
            {% for part in ga4kit.touch_parts() %} touch_{{ part }}, {% endfor %}
            touch_gclid,
            {{ ga4kit.source_differs("in_order") }} as is_change
        from {{ events }}
        where
            {{ ga4kit.days_of(events, "event_date") if is_needed else ga4kit.no_days_of("event_date") }}
            and session_id is not null
            and touch_rule is not null
        window in_order as (partition by event_date, session_id order by {{ ga4kit.event_order() }})
    )

select * {{ ga4kit.without(["is_change"]) }}
from touches
where is_change
