{{ ga4kit.view() }}
{% set days = ref("ga4kit", "ga4_export_user_days") %}

-- A shard holds only the users who changed that day, so a user's newest row may be in any shard.
select * {{ ga4kit.without(["origin"]) }}
from {{ days }}
where
    {{ ga4kit.days_of(days, "export_date", before=none, after=none) }}
    and {{ ga4kit.any_day("export_date") }}
    and {{ ga4kit.is_one_of("property_id", ga4kit.get_known_properties() | map(attribute="id")) }}
qualify
    row_number() over (
        partition by property_id, user_id, user_pseudo_id, stream_id
        order by
            export_date desc,
            user_info.last_active_timestamp_micros desc nulls last,
            last_updated_date desc nulls last,
            user_ltv.engagement_time_millis desc nulls last
    )
    = 1
