{{ ga4kit.daily_table("snapshot_date", cluster_by=["level"], skip_unchanged=true) }}
{% set snapshots = ref("ga4kit", "ga4_ads_stored_entities") %}
{% set texts = [] %}
{% for column in fromyaml(ga4kit.ads_transfer()).entities.shapes %}
    {% do texts.append("cast(" ~ column ~ " as string)") %}
{% endfor %}

with
    snapshots as (
        select
            *,
            concat(
                level, '/', customer_id, '/', coalesce(ad_group_id, campaign_id, ''), '/', coalesce(member_id, '')
            ) as entity_key,
            {{ ga4kit.join_unambiguously(texts) }} as state
        from {{ snapshots }}
        where {{ ga4kit.days_of(snapshots, "snapshot_date", before=1) }} and {{ ga4kit.is_listed_transfer() }}
    ),

    -- A manager account's transfer and its client's can both hold an entity.
    single as (
        select *
        from snapshots
        qualify row_number() over (partition by snapshot_date, entity_key order by transfer_id, state) = 1
    )

select {{ ga4kit.transfer_property() }} as property_id, * {{ ga4kit.without(["origin", "transfer_id", "state"]) }}
from single
qualify
    not coalesce(
        lag(state) over (partition by entity_key order by snapshot_date) = state
        and lag(snapshot_date) over (partition by entity_key order by snapshot_date)
        = {{ ga4kit.add_days("snapshot_date", -1) }},
        false
    )
