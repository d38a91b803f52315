{{ ga4kit.daily_table("event_date", skip_unchanged=true) }}
{{ config(post_hook="{{ ga4kit.warn_out_of_range_values() }}") }}
{% set events = ref("ga4kit", "ga4_event_touches") %}
{% set is_out_of_range = ga4kit.get_out_of_range_flag(events) %}
{% set columns = ga4kit.session_columns() %}
{% set google = "session_traffic_source_last_click" %}

with
    events as (
        select
            property_id,
            event_date,
            session_id,
            user_pseudo_id,
            ga_session_id,
            nullif(user_id, '') as user_id,
            event_timestamp,
            batch_page_id,
            batch_ordering_id,
            batch_event_index,
            event_id,
            engagement_time_msec,
            session_engaged,
            {{ is_out_of_range }} as is_out_of_range,
            {{ ga4kit.is_view() }} as is_view,
            event_name = 'page_view' and coalesce(platform, 'WEB') = 'WEB' as is_web_view,
            {{ ga4kit.is_key_event() }} as is_key_event,
            event_name in ('first_visit', 'first_open') as is_first_visit,
            if({{ ga4kit.is_view() }}, {{ ga4kit.viewed_page() }}, null) as page,
            if({{ ga4kit.is_view() }}, nullif(page_referrer, ''), null) as referrer,
            {% for part in ga4kit.touch_parts() + ["rule", "gclid"] %} touch_{{ part }}, {% endfor %}
            {% for column in columns %}
                {{ ga4kit.session_column_value(column) }} as further_{{ loop.index }},
            {% endfor %}
            -- The cross-channel record is the one that GA4's interface shows. Older shards have only the other two.
            case
                when {{ google }}.cross_channel_campaign.source is not null
                then
                    {{ ga4kit.struct({
                    "source": google ~ ".cross_channel_campaign.source",
                    "medium": google ~ ".cross_channel_campaign.medium",
                    "campaign": google ~ ".cross_channel_campaign.campaign_name",
                    "channel": google ~ ".cross_channel_campaign.default_channel_group",
                }) }}
                when {{ google }}.google_ads_campaign.campaign_name != '(not set)'
                then
                    {{ ga4kit.struct({
                    "source": "'google'",
                    "medium": "'cpc'",
                    "campaign": google ~ ".google_ads_campaign.campaign_name",
                    "channel": "cast(null as string)",
                }) }}
                when {{ google }}.manual_campaign.source is not null
                then
                    {{ ga4kit.struct({
                    "source": google ~ ".manual_campaign.source",
                    "medium": google ~ ".manual_campaign.medium",
                    "campaign": google ~ ".manual_campaign.campaign_name",
                    "channel": "cast(null as string)",
                }) }}
            end as google
        from {{ events }}
        where {{ ga4kit.days_of(events, "event_date") }} and (session_id is not null or {{ is_out_of_range }})
    ),

    ordered as (
        select
            *,
            row_number() over in_order as place,
            {{ ga4kit.count_if("is_web_view") }} over (in_order rows unbounded preceding) as web_views_so_far
        from events
        window in_order as (partition by event_date, session_id order by {{ ga4kit.event_order() }})
    )

    {% set is_early_touch = "touch_rule is not null and web_views_so_far < 2" %}
select
    property_id,
    event_date,
    session_id,
    -- The id in a third of its bytes, for the look back over 30 days. Among 120 bits, none collide.
    {{ ga4kit.int_hash("session_id") }} as id_hash_1,
    {{ ga4kit.int_hash("session_id || '.'") }} as id_hash_2,
    min(user_pseudo_id) as user_pseudo_id,
    min(ga_session_id) as ga_session_id,
    {{ ga4kit.last_known("user_id", "place") }} as user_id,
    min(event_timestamp) as started_micros,
    max(event_timestamp) as ended_micros,
    count(session_id) as event_count,
    nullif({{ ga4kit.count_if("is_out_of_range") }}, 0) as out_of_range_events,
    {{ ga4kit.count_if("is_view") }} as views,
    {{ ga4kit.count_if("is_key_event") }} as key_events,
    {{ ga4kit.int_sum("engagement_time_msec") }} as engagement_time_msec,
    {{ ga4kit.any_true("session_engaged") }} as engaged_flag,
    {{ ga4kit.any_true("is_first_visit") }} as is_new_user,
    {{ ga4kit.first_by("page", "place", "is_view") }} as landing_page,
    {{ ga4kit.first_by("referrer", "place", "is_view") }} as landing_referrer,
    {{ ga4kit.last_by("page", "place", "is_view") }} as exit_page,
    min(if(is_view, event_timestamp, null)) as first_view_micros,
    max(if(is_view, event_timestamp, null)) as last_view_micros,
    min(if(web_views_so_far = 1, event_timestamp, null)) as first_web_view_micros,
    min(if(web_views_so_far = 2, event_timestamp, null)) as second_web_view_micros,
    min(if({{ is_early_touch }}, event_timestamp, null)) as touch_micros,
    min(if({{ is_early_touch }}, web_views_so_far, null)) as web_views_at_touch,
    {% for part in ga4kit.touch_parts() + ["rule"] %}
        {{ ga4kit.first_by("touch_" ~ part, "place", is_early_touch) }} as touch_{{ part }},
    {% endfor %}
    {% for column in columns %}
        {{ ga4kit.session_aggregate(column, "further_" ~ loop.index, "place", "place") }} as further_{{ loop.index }},
    {% endfor %}
    {% for part in ["source", "medium", "campaign", "channel"] %}
        {{ ga4kit.first_by("google." ~ part, "place", "google.source is not null") }} as google_{{ part }},
    {% endfor %}
    {{ ga4kit.first_known("touch_gclid", "place") }} as gclid
from ordered
group by property_id, event_date, session_id
