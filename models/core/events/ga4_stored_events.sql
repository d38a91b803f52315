{{
    config(
        materialized="ga4kit_store",
        partition_by={"field": "event_date", "data_type": "date"},
        cluster_by=["event_name"],
        meta={"day_column": "event_date"},
    )
}}
{% do ga4kit.validate_materialization("ga4kit_store") %}
{% do ref("ga4kit", "ga4_sample_export") if ga4kit.module_enabled("sample") else source("ga4", "events") %}
{% set may_share_key = ga4kit.may_share_key("exported") %}
{% set shapes = ga4kit.export_columns() %}

with
    exported as {{ ga4kit.streamed() }} ({{ ga4kit.rows_of_changed_shards() }}),

    expired as ({{ ga4kit.rows_of_expired_shards() }}),

    keyed as (select *, {{ ga4kit.event_key() }} as event_key from exported where {{ may_share_key or "true" }}),

    -- Content is costly to hash, and matters only between rows with one key.
    hashed as (
        select
            *,
            if(count(*) over same_key > 1, {{ ga4kit.event_content() }}, null) as content,
            if(count(*) over same_key > 1, {{ ga4kit.to_json("keyed") }}, null) as whole_row
        from keyed
        window same_key as (partition by event_key)
    ),

    numbered as (
        select
            *,
            min(content) over same_key != max(content) over same_key as has_sibling,
            row_number() over (
                partition by event_key, content order by event_bundle_sequence_id nulls last, whole_row
            ) as copy_number
        from hashed
        window same_key as (partition by event_key)
    ),

    identified as (
        select
            * {{ ga4kit.without(["event_key", "content", "whole_row", "has_sibling", "copy_number"]) }},
            {{ ga4kit.derive_event_id() }} as event_id,
            copy_number > 1 as is_duplicate
        from numbered
        {% if may_share_key %}
            union all
            select *, {{ ga4kit.md5(ga4kit.event_key()) }}, false
            from exported
            where not {{ may_share_key }}
        {% endif %}
    ),

    unscrubbed as (
        select *, false as is_erased, cast(null as string) as stripped_query, true as needs_scrub
        from identified
        union all
        select *
        from expired
    ),

    scrubbed as (
        select
            * {{ ga4kit.without(["needs_scrub"]) }}
            {% if ga4kit.scrub("text") != "text" %}
                replace(
                    {% for column in ["event_params", "user_properties", "items"] %}
                        if(
                            needs_scrub, {{ ga4kit.scrub_nested(column, shapes[column]) }}, {{ column }}
                        ) as {{ column }},
                    {% endfor %}
                    {% for column in ga4kit.redacted_campaign_columns() %}
                        if(
                            needs_scrub, {{ ga4kit.redact_campaign(column, shapes[column]) }}, {{ column }}
                        ) as {{ column }},
                    {% endfor %}
                    if(
                        needs_scrub,
                        {{ ga4kit.redact(ga4kit.join_queries("stripped_query", ga4kit.needed_stripped_query())) }},
                        stripped_query
                    ) as stripped_query
                )
            {% endif %}
        from unscrubbed
    ),

    with_params as (
        select
            {% for field in ga4kit.stored_fields() if field.kind != "query_param" %}
                {{ ga4kit.extract_field(field) }} as {{ ga4kit.quote(field.column) }},
            {% endfor %}
            *
        from scrubbed
    ),

    with_url_parts as (
        select
            *,
            coalesce({{ ga4kit.url_host("page_location") }}, lower(device.web_info.hostname)) as page_hostname,
            {{ ga4kit.url_path("page_location") }} as page_path,
            {{ ga4kit.join_queries("stripped_query", ga4kit.url_query("page_location")) }} as page_query
        from with_params
    )

select
    *,
    {% for field in ga4kit.stored_fields() if field.kind == "query_param" %}
        {{ ga4kit.extract_field(field) }} as {{ ga4kit.quote(field.column) }},
    {% endfor %}
    -- A third of the export is items, nearly all of them on list views. Orders read theirs from here.
    if({{ ga4kit.is_purchase() }} or {{ ga4kit.is_refund() }}, items, []) as order_items
from with_url_parts
