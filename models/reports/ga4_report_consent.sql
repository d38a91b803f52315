{{ ga4kit.daily_table("report_date") }}
{% set event_days = ref("ga4kit", "ga4_event_days") %}
{% set sessions = ga4kit.unstitched_sessions() %}
{% set fields = ga4kit.setting("reports").consent_dimensions %}
{% set is_hidden_view = "event_days.is_cookieless and event_days." ~ ga4kit.is_view() %}

with
    unmasked as (select * from {{ event_days }} where {{ ga4kit.days_of(event_days, "event_date") }}),

    event_days as ({{ ga4kit.mask_columns("unmasked", ga4kit.describe_fields(event_days, fields)) }}),

    sessions as (
        select session_date, {{ ga4kit.session_key() }} as session_key
        from {{ sessions }}
        where {{ ga4kit.days_of(sessions, "session_date") }}
    ),

    -- Pages and screens apart, since visits to an app run deeper than visits to a site.
    depths as (
        select property_id, event_date, event_name, sum(events) / count(distinct session_key) as views_per_session
        from unmasked
        where {{ ga4kit.is_view() }} and session_key is not null
        group by all
    )

select
    event_days.event_date as report_date,
    event_days.property_id,
    {{ ga4kit.property_name("event_days.property_id") }} as property_name,
    {% for field in fields %} event_days.further_{{ loop.index }} as {{ ga4kit.quote(field.column) }}, {% endfor %}
    {% for name, condition in {
        "events": "true",
        "analytics_granted_events": "event_days.analytics_granted",
        "analytics_denied_events": "not event_days.analytics_granted",
        "analytics_unset_events": "event_days.analytics_granted is null",
        "ads_granted_events": "event_days.ads_granted",
        "ads_denied_events": "not event_days.ads_granted",
        "ads_unset_events": "event_days.ads_granted is null",
        "cookieless_events": "event_days.is_cookieless",
        "views": "event_days." ~ ga4kit.is_view(),
        "cookieless_views": is_hidden_view,
    }.items() %}
        {{ ga4kit.int_sum("if(" ~ condition ~ ", event_days.events, 0)") }} as {{ name }},
    {% endfor %}
    {{ ga4kit.count_if("event_days.first_place = 1 and sessions.session_key is not null") }} as sessions,
    -- With cookieless views and no session to compare them with, there is no estimate.
    if(
        {{ ga4kit.any_true(is_hidden_view) }},
        {{ ga4kit.exact_sum("if(" ~ is_hidden_view ~ ", event_days.events / depths.views_per_session, null)") }},
        0
    ) as estimated_hidden_sessions
from event_days
left join sessions on event_days.event_date = sessions.session_date and event_days.session_key = sessions.session_key
left join
    depths
    on event_days.property_id = depths.property_id
    and event_days.event_date = depths.event_date
    and event_days.event_name = depths.event_name
group by all
