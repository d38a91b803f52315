{{ ga4kit.daily_table("event_date") }}
{% set events = ga4kit.input("events") %}
{% set fields = ga4kit.setting("reports").consent_dimensions %}

with
    events as (
        select
            property_id,
            event_date,
            session_id,
            event_name,
            nullif(user_pseudo_id, '') is null as is_cookieless,
            {% for kind in ["analytics", "ads"] %}
                {{ ga4kit.consent_granted(kind ~ "_storage") }} as {{ kind }}_granted,
            {% endfor %}
            {% for field in fields %} {{ ga4kit.field(field) }} as further_{{ loop.index }},{% endfor %}
            {{ ga4kit.select_event_user_ids(none if fields else "event_name") }},
            -- Events with no session have no order to keep, and must not all land in one partition.
            row_number() over (
                partition by event_date, coalesce(session_id, event_id) order by {{ ga4kit.event_order() }}
            ) as place
        from {{ events }}
        where {{ ga4kit.days_of(events, "event_date") }}
    ),

    counted as (
        select
            * {{ ga4kit.without(["place", "_user_id", "_user_pseudo_id"]) }},
            count(*) as events,
            min(place) as first_place,
            max(place) as last_place,
            max(_user_id) as _user_id,
            max(_user_pseudo_id) as _user_pseudo_id
        from events
        group by all
    )

select * {{ ga4kit.without(["session_id"]) }}, {{ ga4kit.session_key() }} as session_key
from counted
