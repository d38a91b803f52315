{{ ga4kit.view(enabled=ga4kit.has_ad_spend()) }}
{% set names = [] %}
{% for rule in ga4kit.attribution_models() %} {% do names.append([ga4kit.literal(rule.name)]) %} {% endfor %}

with
    models as ({{ ga4kit.constant_rows({"model": "string"}, names) }}),

    spend as (
        select
            *,
            coalesce(
                ads_campaign_id, {{ ga4kit.join_unambiguously(["source", "medium", "lower(campaign)"]) }}
            ) as campaign_key
        from {{ ref("ga4kit", "ga4_ad_spend") }}
    ),

    campaigns as (
        select
            campaign_key,
            min(ads_campaign_id) as ads_campaign_id,
            min(source) as source,
            min(medium) as medium,
            min(campaign) as campaign
        from spend
        group by campaign_key
    ),

    -- A touch with no known click finds its campaign by its tags, unless two campaigns share them.
    tags as (
        select source, medium, lower(campaign) as campaign, min(campaign_key) as campaign_key
        from campaigns
        group by 1, 2, 3
        having count(*) = 1
    ),

    credits as (
        select credits.*, coalesce(credits.ads_campaign_id, tags.campaign_key) as campaign_key
        from {{ ref("ga4kit", "ga4_attribution_credits") }} as credits
        left join
            tags
            on credits.source = tags.source
            and credits.medium = tags.medium
            and lower(credits.campaign) = tags.campaign
        where {{ ga4kit.any_day("credits.conversion_date") }} and credits.is_closing
    ),

    -- Cost and credit are stacked and added up, never joined to each other.
    entries as (
        select
            spend.spend_date as report_date,
            spend.property_id,
            models.model,
            campaigns.source,
            campaigns.medium,
            campaigns.campaign,
            spend.ads_campaign_id,
            spend.cost_usd,
            spend.clicks,
            spend.impressions,
            {{ ga4kit.to_float(0) }} as credit,
            {{ ga4kit.to_float(0) }} as revenue_usd,
            null as _user_id,
            null as _user_pseudo_id
        from spend
        inner join campaigns on spend.campaign_key = campaigns.campaign_key
        cross join models
        union all
        select
            credits.touch_date,
            credits.property_id,
            credits.model,
            coalesce(campaigns.source, credits.source),
            coalesce(campaigns.medium, credits.medium),
            coalesce(campaigns.campaign, credits.campaign),
            coalesce(credits.ads_campaign_id, campaigns.ads_campaign_id),
            0,
            0,
            0,
            credits.credit,
            credits.revenue_usd,
            -- A campaign with spend keeps one name for its cost and its credits.
            if(campaigns.campaign_key is null, credits.user_id, null),
            if(
                campaigns.campaign_key is null,
                {{ ga4kit.extract_user_pseudo_id("credits.session_id", "credits.property_id") }},
                null
            )
        from credits
        left join campaigns on credits.campaign_key = campaigns.campaign_key
        where
            credits.campaign_key is not null
            or concat(credits.source, ' / ', credits.medium) in (select concat(source, ' / ', medium) from campaigns)
    ),

    masked as ({{ ga4kit.mask_columns("entries", ["source", "medium", "campaign"]) }})

select
    report_date,
    property_id,
    {{ ga4kit.property_name() }} as property_name,
    model,
    source,
    medium,
    campaign,
    ads_campaign_id,
    if(count(cost_usd) = count(*), {{ ga4kit.exact_sum("cost_usd") }}, null) as cost_usd,
    {{ ga4kit.int_sum("clicks") }} as clicks,
    {{ ga4kit.int_sum("impressions") }} as impressions,
    {{ ga4kit.exact_sum("credit") }} as conversions,
    {{ ga4kit.exact_sum("revenue_usd") }} as revenue_usd
from masked
group by report_date, property_id, model, source, medium, campaign, ads_campaign_id
