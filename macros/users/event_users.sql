{# A query of (event_id, stitched_id) for the CTE `events`, which has property_id, event_date, event_id, event_at,
   user_id, user_pseudo_id and session_id. An event belongs to its session's user. One with no session, such as an
   order sent by a server, keeps its own user_id or is stitched from its device as a session would be. #}
{% macro users_of_events(events, id='user_id') %}
    {% set logins = ref('ga4kit', 'ga4_session_ids') %}
    {% set stitching, column = ga4kit.setting('stitching'), ga4kit.quote(id) %}
    with
        sessions as (
            select session_date, session_id, stitched_ids.{{ column }} as stitched_id
            from ({{ ga4kit.stitched_sessions(id, before=1) }}) as stitched_sessions
        ),

        logins as (
            select property_id, user_pseudo_id, session_date, started_at, {{ column }} as stitched_id
            from {{ logins }}
            where
                {{ ga4kit.days_of(logins, 'session_date', before=stitching.lookback_days, after=stitching.lookahead_days) }}
                and {{ ga4kit.any_day('session_date') }}
                and {{ column }} is not null
                and user_pseudo_id in (select user_pseudo_id from {{ events }})
        ),

        -- A join of events and logins would grow as their product. One sorted timeline per device grows as their sum.
        device_timeline as (
            select
                property_id, user_pseudo_id, session_date as step_date, started_at as step_at, stitched_id,
                cast(null as string) as event_id
            from logins
            union all
            select property_id, user_pseudo_id, event_date, event_at, null, event_id
            from {{ events }}
            where user_pseudo_id is not null
        ),

        nearest_logins as (
            select
                event_id,
                {% for direction in ['earlier', 'later'] %}
                last_value(stitched_id ignore nulls) over {{ direction }} as {{ direction }}_id,
                last_value(if(event_id is null, step_date, null) ignore nulls) over {{ direction }} as {{ direction }}_date{{ ',' if not loop.last }}
                {% endfor %}
            from device_timeline
            window
                earlier as (
                    partition by property_id, user_pseudo_id order by step_date, step_at nulls first, stitched_id desc
                    rows unbounded preceding
                ),
                later as (
                    partition by property_id, user_pseudo_id order by step_date desc, step_at desc, stitched_id desc
                    rows unbounded preceding
                )
        )

    select
        events.event_id,
        coalesce(
            sessions.stitched_id,
            {{ 'events.user_id,' if id == 'user_id' }}
            case
                when sessions.session_id is not null then null
                when nearest_logins.earlier_date >= {{ ga4kit.add_days('events.event_date', -stitching.lookback_days) }} then nearest_logins.earlier_id
                when nearest_logins.later_date <= {{ ga4kit.add_days('events.event_date', stitching.lookahead_days) }} then nearest_logins.later_id
            end
        ) as stitched_id
    from {{ events }} as events
    left join sessions
        on events.session_id = sessions.session_id
        and sessions.session_date between {{ ga4kit.add_days('events.event_date', -1) }} and events.event_date
    left join nearest_logins on events.event_id = nearest_logins.event_id
    qualify row_number() over (partition by events.event_id order by sessions.session_date desc) = 1
{% endmacro %}

{# One key for a user across devices. The prefix keeps a user id apart from a device id of the same spelling. #}
{% macro user_key(user_id='user_id') -%}
    coalesce('user:' || cast({{ user_id }} as string), 'device:' || user_pseudo_id, 'session:' || session_id)
{%- endmacro %}
