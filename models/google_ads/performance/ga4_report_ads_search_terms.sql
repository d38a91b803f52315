{{ ga4kit.view() }}

with
    stats as (select *, member_id as search_term from {{ ref("ga4kit", "ga4_ads_stats") }} where level = 'search_term'),

    masked as ({{ ga4kit.mask_columns("stats", ["campaign", "ad_group", "search_term"], has_user_ids=false) }})

select
    stats_date as report_date,
    property_id,
    {{ ga4kit.property_name() }} as property_name,
    customer_id,
    campaign_id,
    campaign,
    ad_group_id,
    ad_group,
    search_term,
    {{ ga4kit.int_sum(ga4kit.null_out_of_range("impressions", "summand")) }} as impressions,
    {{ ga4kit.int_sum(ga4kit.null_out_of_range("clicks", "summand")) }} as clicks,
    {{ ga4kit.int_sum(ga4kit.null_out_of_range("organic_impressions", "summand")) }} as organic_impressions,
    {{ ga4kit.int_sum(ga4kit.null_out_of_range("organic_clicks", "summand")) }} as organic_clicks
from masked
group by stats_date, property_id, customer_id, campaign_id, campaign, ad_group_id, ad_group, search_term
