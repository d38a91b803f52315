{{ ga4kit.daily_table("click_date", skip_unchanged=true) }}
{% set clicks = ref("ga4kit", "ga4_ads_clicks") %}
{% set changes = ref("ga4kit", "ga4_ads_entity_changes") %}

with
    clicked as (
        select distinct property_id, click_date, customer_id, campaign_id, ad_group_id
        from {{ clicks }}
        where {{ ga4kit.days_of(clicks, "click_date") }}
    ),

    -- A backfill brings up to 90 days of clicks from before the first snapshot.
    changes as (
        select snapshot_date, level, customer_id, campaign_id, ad_group_id, name, kind
        from {{ changes }}
        where
            {{ ga4kit.days_of(changes, "snapshot_date", before=none, after=90) }} and level in ('campaign', 'ad_group')
    ),

    -- The name on the day of the click, so that a new name does not rewrite past sessions.
    named as (
        select clicked.*, changes.level, changes.name, changes.kind
        from clicked
        inner join
            changes
            on clicked.customer_id = changes.customer_id
            and clicked.campaign_id = changes.campaign_id
            and (changes.level = 'campaign' or clicked.ad_group_id = changes.ad_group_id)
            and changes.snapshot_date <= {{ ga4kit.add_days("clicked.click_date", 90) }}
        qualify
            row_number() over (
                partition by
                    clicked.property_id,
                    clicked.click_date,
                    clicked.customer_id,
                    clicked.campaign_id,
                    clicked.ad_group_id,
                    changes.level
                order by
                    changes.snapshot_date > clicked.click_date,
                    abs(
                        {{ ga4kit.day_number("changes.snapshot_date") }} - {{ ga4kit.day_number("clicked.click_date") }}
                    )
            )
            = 1
    )

select
    click_date,
    min(property_id) as property_id,
    customer_id,
    campaign_id,
    ad_group_id,
    min(if(level = 'campaign', name, null)) as campaign,
    min(if(level = 'ad_group', name, null)) as ad_group,
    case
        min(if(level = 'campaign', kind, null))
        {% for type, channel in {
            "SEARCH": "Paid Search", "SHOPPING": "Paid Shopping", "VIDEO": "Paid Video", "DISPLAY": "Display",
            "PERFORMANCE_MAX": "Cross-network", "DEMAND_GEN": "Cross-network", "DISCOVERY": "Cross-network",
        }.items() %}
            when '{{ type }}' then '{{ channel }}'
        {% endfor %}
    end as channel
from named
group by click_date, customer_id, campaign_id, ad_group_id
