{{ ga4kit.view() }}
{% set changes = ref("ga4kit", "ga4_attribution_source_changes") %}
{% set settings = ga4kit.setting("attribution") %}
{% set id = "user_id" if settings.identity == "device" else settings.identity %}
{% set columns = ["property_id", "started_at", "user_pseudo_id", "source", "medium", "campaign", settings.channel_column] %}
{% set ads_columns = ["ads_campaign_id"] if ga4kit.module_enabled("google_ads") else [] %}

with sessions as ({{ ga4kit.stitched_sessions(id, columns + ads_columns + settings.dimensions) }})

select {{ ga4kit.touchpoint_columns("session_date", "started_at", 0) }}
from sessions
{% if ga4kit.splits_sessions() %}
    union all
    select *
    from {{ changes }}
    where {{ ga4kit.days_of(changes, "touch_date") }}
{% endif %}
