{{ ga4kit.view() }}
{{ config(meta={"is_audit": true}) }}

select
    property_id,
    day as event_date,
    load_number,
    written_at as loaded_at,
    reason,
    export_kind,
    location,
    created_at as shard_created_at,
    modified_at as shard_modified_at,
    shard_rows,
    row_count as stored_rows
from {{ ga4kit.progress_of(ref("ga4kit", "ga4_stored_events")) }}
where {{ ga4kit.any_day("day") }}
