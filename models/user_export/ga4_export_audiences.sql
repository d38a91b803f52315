{{ ga4kit.view() }}

select
    users.property_id,
    users.user_id,
    users.user_pseudo_id,
    users.stream_id,
    audience.id as audience_id,
    audience.name as audience,
    {{ ga4kit.from_micros(ga4kit.null_out_of_range("audience.membership_start_timestamp_micros", "timestamp_micros")) }}
    as joined_at,
    {{ ga4kit.from_micros(ga4kit.null_out_of_range("audience.membership_expiry_timestamp_micros", "timestamp_micros")) }}
    as expires_at,
    audience.npa as is_non_personalized
from {{ ref("ga4kit", "ga4_export_users") }} as users {{ ga4kit.join_elements("users.audiences", "audience") }}
