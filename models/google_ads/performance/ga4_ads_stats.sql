{{ ga4kit.step() }}

with
    -- A manager account's transfer and its client's can both hold an account's day.
    stats as (
        select {{ ga4kit.transfer_property() }} as property_id, *
        from {{ ref("ga4kit", "ga4_ads_stored_stats") }}
        where {{ ga4kit.any_day("stats_date") }} and {{ ga4kit.is_listed_transfer() }}
        qualify transfer_id = min(transfer_id) over (partition by stats_date, level, customer_id)
    )

select
    stats.*,
    accounts.currency,
    campaigns.campaign,
    ad_groups.ad_group,
    stats.member_id as ad_id,
    stats.member_id as keyword_id
from stats
left join {{ ref("ga4kit", "ga4_ads_accounts") }} as accounts on stats.customer_id = accounts.customer_id
left join
    {{ ref("ga4kit", "ga4_ads_campaigns") }} as campaigns
    on stats.customer_id = campaigns.customer_id
    and stats.campaign_id = campaigns.campaign_id
left join
    {{ ref("ga4kit", "ga4_ads_ad_groups") }} as ad_groups
    on stats.customer_id = ad_groups.customer_id
    and stats.ad_group_id = ad_groups.ad_group_id
