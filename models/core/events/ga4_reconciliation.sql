{{ ga4kit.daily_table("event_date") }}
{% set events = ref("ga4kit", "ga4_classified_events") %}
{% set unusual_names = ga4kit.get_unusual_event_names() %}

with
    counted as (
        select
            property_id,
            event_date,
            {% for name, entry in unusual_names.items() %}
                {{ ga4kit.count_if("event_name = " ~ ga4kit.literal(name)) }} as {{ entry.column }},
            {% endfor %}
            {{ ga4kit.count_if("row_status = 'kept'") }} as kept_rows,
            {{ ga4kit.count_if("row_status = 'duplicate'") }} as duplicate_rows,
            {{ ga4kit.count_if("row_status = 'filtered'") }} as filtered_rows,
            {{ ga4kit.count_if("row_status = 'erased'") }} as erased_rows
        from {{ events }}
        where {{ ga4kit.days_of(events, "event_date") }}
        group by 1, 2
    ),

    -- A streaming shard's metadata does not count all of its rows, so there the rows read stand in.
    shards as (
        select property_id, day as event_date, export_kind, coalesce(shard_rows, row_count) as raw_rows
        from ({{ ga4kit.latest_loads(ref("ga4kit", "ga4_stored_events")) }}) as latest
        where export_kind is not null and {{ ga4kit.from_start_date("day") }}
    )

select
    property_id,
    event_date,
    shards.export_kind,
    coalesce(shards.raw_rows, 0) as raw_rows,
    coalesce(counted.kept_rows, 0) as kept_rows,
    coalesce(counted.duplicate_rows, 0) as duplicate_rows,
    coalesce(counted.filtered_rows, 0) as filtered_rows,
    coalesce(counted.erased_rows, 0) as erased_rows
    {% for entry in unusual_names.values() %}
        , coalesce(counted.{{ entry.column }}, 0) as {{ entry.column }}
    {% endfor %}
from shards
full join counted using (property_id, event_date)
