{{ ga4kit.daily_table("report_date") }}
{% set event_days = ref("ga4kit", "ga4_event_days") %}
{% set sessions = ga4kit.unstitched_sessions() %}
{% set settings = ga4kit.setting("reports") %}
{% set dimensions = ga4kit.report_dimensions("conversion_rates") %}
{% set conversion_names = [] %}
{% for name in ga4kit.setting("key_events") | unique(case_sensitive=true) %}
    {% do conversion_names.append([ga4kit.literal(name)]) %}
{% endfor %}
{% set second_day = "if(event_days.event_date > sessions.session_date, 1000000000000, 0)" %}

with
    event_days as (select * from {{ event_days }} where {{ ga4kit.days_of(event_days, "event_date", after=1) }}),

    masked_sessions as ({{ ga4kit.select_masked_sessions(sessions, dimensions) }}),

    sessions as (
        select
            {{ ga4kit.each_column(dimensions) }} property_id,
            session_date,
            {{ ga4kit.session_key() }} as session_key,
            _user_id
        from masked_sessions
    ),

    session_events as (
        select
            sessions.* {{ ga4kit.without(["_user_id"]) }},
            event_days.event_name,
            coalesce(max(event_days._user_id), max(sessions._user_id)) as _user_id,
            max(event_days._user_pseudo_id) as _user_pseudo_id,
            min({{ second_day }} + event_days.first_place) as first_place,
            max({{ second_day }} + event_days.last_place) as last_place
        from event_days
        inner join
            sessions
            on event_days.session_key = sessions.session_key
            and {{ ga4kit.within_session("event_days.event_date") }}
        group by all
    ),

    conversions as (
        select session_date, session_key, event_name, last_place from session_events where {{ ga4kit.is_key_event() }}
    ),

    -- Every key event has its rows on every day, or a day without it would be missing from the rate's denominator.
    pairs as (
        select session_events.*, names.conversion_name
        from session_events
        cross join ({{ ga4kit.constant_rows({"conversion_name": "string"}, conversion_names) }}) as names
        where not {{ ga4kit.is_one_of("session_events.event_name", settings.exclude_events) }}
    ),

    outcomes as (
        select pairs.*, conversions.last_place > pairs.first_place as _is_converted
        from pairs
        left join
            conversions
            on pairs.session_date = conversions.session_date
            and pairs.session_key = conversions.session_key
            and pairs.conversion_name = conversions.event_name
    ),

    masked as ({{ ga4kit.mask_columns("outcomes", ["event_name", "conversion_name"]) }})

-- Two names in one session can have the same mask.
select
    session_date as report_date,
    property_id,
    {{ ga4kit.property_name() }} as property_name,
    {{ ga4kit.or_not_set("masked.event_name") }} as event_name,
    conversion_name,
    {{ ga4kit.each_column(dimensions) }}
    count(distinct session_key) as sessions,
    count(distinct if(_is_converted, session_key, null)) as converted_sessions
from masked
group by all
