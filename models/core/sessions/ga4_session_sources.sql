{{ ga4kit.daily_table("session_date", skip_unchanged=true) }}
{% set session_days = ref("ga4kit", "ga4_session_days") %}
{% set settings = ga4kit.setting("sessions") %}
{% set has_ads = ga4kit.module_enabled("google_ads") %}
{% set direct = {"source": "(direct)", "medium": "(none)", "campaign": "(direct)", "rule": "direct"} %}

with
    -- An id opens a session on its first day, and again only after more than 30 days of silence.
    openings as (
        select id_hash_1, id_hash_2, event_date as session_date
        from {{ session_days }}
        where {{ ga4kit.days_of(session_days, "event_date", before=30) }}
        qualify
            coalesce(
                {{ ga4kit.day_number("event_date") }} - lag({{ ga4kit.day_number("event_date") }}) over (
                    partition by id_hash_1, id_hash_2 order by event_date
                )
                > 30,
                true
            )
    ),

    days as (select * from {{ session_days }} where {{ ga4kit.days_of(session_days, "event_date", after=1) }}),

    paired as (
        select
            days.*,
            openings.session_date,
            {% for view in ["first", "second"] %}
                coalesce(
                    lag({{ view }}_web_view_micros) over both_days, lead({{ view }}_web_view_micros) over both_days
                ) as other_{{ view }}_view_micros{{ "," if not loop.last }}
            {% endfor %}
        from days
        inner join openings on days.id_hash_1 = openings.id_hash_1 and days.id_hash_2 = openings.id_hash_2
        where days.event_date between openings.session_date and {{ ga4kit.add_days("openings.session_date", 1) }}
        window both_days as (partition by days.session_id, openings.session_date order by days.event_date)
    ),

    with_early_touch as (
        select
            *,
            web_views_at_touch
            + if(other_first_view_micros < touch_micros, 1, 0)
            + if(other_second_view_micros < touch_micros, 1, 0)
            < 2 as has_early_touch
        from paired
    ),

    sessions as (
        select
            property_id,
            session_date,
            session_id,
            min(user_pseudo_id) as user_pseudo_id,
            min(ga_session_id) as ga_session_id,
            {{ ga4kit.last_known("user_id", "ended_micros") }} as user_id,
            {{ ga4kit.from_micros("min(started_micros)") }} as started_at,
            {{ ga4kit.from_micros("max(ended_micros)") }} as ended_at,
            {{ ga4kit.int_sum("event_count") }} as event_count,
            {{ ga4kit.int_sum("views") }} as views,
            {{ ga4kit.int_sum("key_events") }} as key_events,
            {{ ga4kit.int_sum("engagement_time_msec") }} as engagement_time_msec,
            {{ ga4kit.any_true("engaged_flag") }} as engaged_flag,
            coalesce({{ ga4kit.any_true("is_new_user") }}, false) as is_new_user,
            {{ ga4kit.first_by("landing_page", "first_view_micros", "views > 0") }} as landing_page,
            {{ ga4kit.first_by("landing_referrer", "first_view_micros", "views > 0") }} as landing_referrer,
            {{ ga4kit.last_by("exit_page", "last_view_micros", "views > 0") }} as exit_page,
            {% for part in ga4kit.touch_parts() + ["rule"] %}
                {% set touch = ga4kit.first_by("touch_" ~ part, "touch_micros", "has_early_touch") %}
                {% if not settings.source %} cast(null as string)
                {% elif part in direct %} coalesce({{ touch }}, '{{ direct[part] }}')
                {% else %} nullif({{ touch }}, '(not set)')
                {% endif %} as {{ "source_rule" if part == "rule" else part }},
            {% endfor %}
            {% for column in ga4kit.session_columns() %}
                {{ ga4kit.session_aggregate(column, "further_" ~ loop.index, "started_micros", "ended_micros", of_days=true) }}
                as {{ ga4kit.quote(column.column) }},
            {% endfor %}
            {% for part in ["source", "medium", "campaign", "channel"] %}
                {{ ga4kit.first_by("google_" ~ part, "started_micros", "google_source is not null") }}
                as google_{{ part }},
            {% endfor %}
            {{ ga4kit.first_known("gclid", "started_micros") }} as gclid
        from with_early_touch
        group by property_id, session_date, session_id
    ),

    {% if has_ads %} advertised as ({{ ga4kit.with_ad_clicks("sessions", "session_date") }}), {% endif %}

    categorized as (
        select
            *,
            {{ ga4kit.source_category("source") }} as source_category,
            if(google_channel is null, {{ ga4kit.source_category("lower(google_source)") }}, null) as google_category
        from {{ "advertised" if has_ads else "sessions" }}
    ),

    grouped as (
        select *, {{ ga4kit.session_channel() if settings.channel else "cast(null as string)" }} as default_channel
        from categorized
    )

    {% set groups = settings.channel_groups %}
select
    * {{ ga4kit.without(["engaged_flag", "source_category", "google_category", "google_channel", "default_channel"] + (["ads_channel"] if has_ads else [])) }},
    coalesce(engaged_flag, engagement_time_msec > 10000) or views >= 2 or key_events > 0 as is_engaged,
    {% if "channel" not in groups | map(attribute="column") %} default_channel as channel,{% endif %}
    {% for group in groups %}
        {{ ga4kit.custom_channel(group, "default_channel") }} as {{ ga4kit.quote(group.column) }},
    {% endfor %}
    coalesce(
        google_channel,
        {{ ga4kit.channel("lower(google_source)", "lower(google_medium)", "google_campaign", "google_category") }}
    ) as google_channel
from grouped
