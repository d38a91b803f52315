{{ ga4kit.daily_table("session_date", cluster_by=["channel"]) }}
{% set sessions = ga4kit.input("session_sources") %}
{% set non_direct = ref("ga4kit", "ga4_non_direct_sessions") %}
{% set settings = ga4kit.setting("sessions") %}
{% set lookback_days = settings.lookback_days if settings.last_non_direct else 0 %}

with
    sessions as (select * from {{ sessions }} where {{ ga4kit.days_of(sessions, "session_date") }}),

    -- The lookback counts from a session's start, so it can reach into one more date.
    non_direct as (
        select * from {{ non_direct }} where {{ ga4kit.days_of(non_direct, "session_date", before=lookback_days + 1) }}
    ),

    -- One timeline a device, so that the work grows with its sessions and not with their square.
    timeline as (
        select
            property_id,
            user_pseudo_id,
            session_date,
            started_at,
            ga_session_id,
            touch,
            cast(null as string) as session_id
        from non_direct
        union all
        select property_id, user_pseudo_id, session_date, started_at, ga_session_id, null, session_id
        from sessions
        where source = '(direct)' and user_pseudo_id is not null
    ),

    looked_back as (
        select
            session_date,
            session_id,
            started_at,
            last_value(touch ignore nulls) over earlier as touch,
            last_value(if(session_id is null, started_at, null) ignore nulls) over earlier as touched_at
        from timeline
        window
            earlier as (
                partition by property_id, user_pseudo_id
                order by session_date, started_at nulls first, ga_session_id, session_id nulls first
                rows unbounded preceding
            )
    ),

    inherited as (
        select session_date, session_id, touch
        from looked_back
        where
            session_id is not null
            and {{ ga4kit.to_micros("started_at") }} - {{ ga4kit.to_micros("touched_at") }}
            <= {{ ga4kit.micros_in(days=lookback_days) }}
    )

select
    sessions.*,
    {% for column in ga4kit.inherited_columns() %}
        {% if settings.last_non_direct %}
            if(
                inherited.session_id is null,
                sessions.{{ ga4kit.quote(column) }},
                inherited.touch.{{ ga4kit.quote(column) }}
            )
        {% else %} cast(null as string)
        {% endif %} as {{ ga4kit.quote("last_non_direct_" ~ column) }}{{ "," if not loop.last }}
    {% endfor %}
from sessions
left join inherited on sessions.session_date = inherited.session_date and sessions.session_id = inherited.session_id
