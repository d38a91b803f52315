{{ ga4kit.daily_table("touch_date", skip_unchanged=true) }}
{% set sources = ref("ga4kit", "ga4_attribution_event_sources") %}
{% set sessions = ga4kit.input("sessions") %}
{% set settings = ga4kit.setting("attribution") %}
{% set groups = ga4kit.setting("sessions").channel_groups | selectattr("column", "equalto", settings.channel_column) | list %}
{% set has_ads = ga4kit.module_enabled("google_ads") %}
{% set replaced = ga4kit.touch_parts() + ["gclid", ga4kit.quote(settings.channel_column)] + (ga4kit.ad_click_columns() if has_ads else []) %}
{# Outside the branch, so that its refs do not depend on a setting. #}
{% set advertised = ga4kit.with_ad_clicks("changes", "_date") if has_ads else "select * from changes" %}

{% if ga4kit.splits_sessions() %}
    with
        sources as (select * from {{ sources }} where {{ ga4kit.days_of(sources, "event_date", before=1) }}),

        sessions as (select * from {{ sessions }} where {{ ga4kit.days_of(sessions, "session_date", before=1) }}),

        sequenced as (
            select
                sessions.* {{ ga4kit.without(replaced | reject("in", ga4kit.setting("sessions").drop_columns)) }},
                sources.event_date as _date,
                sources.event_at as _at,
                {% for part in ga4kit.touch_parts() + ["gclid"] %} sources.touch_{{ part }} as {{ part }}, {% endfor %}
                row_number() over in_session as _number,
                {{ ga4kit.source_differs("in_session") }} as _is_change,
                sessions.source = '(direct)' as _began_direct
            from sources
            inner join
                sessions
                on sources.session_id = sessions.session_id
                and sources.event_date
                between sessions.session_date and {{ ga4kit.add_days("sessions.session_date", 1) }}
            window
                in_session as (
                    partition by sessions.session_date, sessions.session_id order by sources.event_date, sources.place
                )
        ),

        -- Unless the session began as direct, its first source is the session's own touch.
        changes as (select * from sequenced where _is_change and (_number > 1 or _began_direct)),

        advertised as ({{ advertised }}),

        categorized as (select *, {{ ga4kit.source_category("source") }} as source_category from advertised),

        defaulted as (select *, {{ ga4kit.session_channel() }} as default_channel from categorized),

        grouped as (
            select
                *,
                {{ ga4kit.custom_channel(groups[0], "default_channel") if groups else "default_channel" }}
                as {{ ga4kit.quote(settings.channel_column) }}
            from defaulted
        )

    select {{ ga4kit.touchpoint_columns("_date", "_at", "_number") }}
    from grouped
{% else %}
    select {{ ga4kit.touchpoint_columns("session_date", "started_at", 0) }}
    from {{ sessions }}
    where {{ ga4kit.no_days_of("session_date") }}
{% endif %}
