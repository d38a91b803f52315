-- Each view in the schema `ads` becomes one table of the Google Ads Data Transfer, dated by its column `day`.
create schema ads;

create view ad_entities as
select getvariable('customer_id')::bigint as customer_id, ads_campaign_id::bigint as campaign_id, campaign,
    ad_targets.* replace (ad_group_id::bigint as ad_group_id, keyword_id::bigint as keyword_id, ad_id::bigint as ad_id)
from ad_targets
join sources using (source_id);

create view ad_snapshots as from ad_entities cross join range(getvariable('days')) as _(day);

-- Some paid clicks never load the page, so Google Ads counts more clicks than GA4 has visits.
create table ad_clicks as
select
    ad_entities.*,
    day,
    if(is_lost, -id, id) as click_id,
    date_of(day) as segments_date,
    upper(devices.category) as segments_device,
    case campaign_type when 'DISPLAY' then 'CONTENT' when 'PERFORMANCE_MAX' then 'MIXED' else 'SEARCH' end
        as segments_ad_network_type,
    case segments_ad_network_type
        when 'SEARCH' then pick(['SEARCH_TOP', 'SEARCH_TOP', 'SEARCH_OTHER'], click_id, 'slot')
        else segments_ad_network_type
    end as segments_slot,
    (cost_per_click * (60 + below(81, click_id, 'cost')))::bigint * 10000 as cost_micros,
    ((0.5 + uniform(click_id, 'impressions')) / click_rate)::bigint as impressions,
    if(depth = 7 and not is_lost, amount_in_usd::decimal(12, 2), null) as order_value
from visits
join ad_entities using (source_id, target)
join devices using (device_id)
join item_sets using (basket_id, currency)
cross join unnest([false, true]) as _(is_lost)
where kind = 'order' and n = cart_size and (not is_lost or uniform(id, 'lost click') < 0.1);

create view ads.Customer as
select distinct
    day, customer_id, 'Fernway' as customer_descriptive_name, 'USD' as customer_currency_code,
    'Etc/UTC' as customer_time_zone, true as customer_auto_tagging_enabled
from ad_snapshots;

create view ads.Campaign as
select distinct
    day, customer_id, campaign_id, campaign as campaign_name, 'ENABLED' as campaign_status,
    campaign_type as campaign_advertising_channel_type, 'UNSPECIFIED' as campaign_advertising_channel_sub_type,
    'MAXIMIZE_CONVERSION_VALUE' as campaign_bidding_strategy_type,
    getvariable('sessions')::bigint * 200000 as campaign_budget_amount_micros,
    date_of(-90)::timestamp as campaign_start_date_time, null::timestamp as campaign_end_date_time
from ad_snapshots;

create view ads.AdGroup as
select distinct
    day, customer_id, campaign_id, ad_group_id, ad_group_name, 'ENABLED' as ad_group_status,
    campaign_type || if(campaign_type = 'SHOPPING', '_PRODUCT_ADS', '_STANDARD') as ad_group_type
from ad_snapshots
where ad_group_id is not null;

create view ads.Ad as
select
    day, customer_id, campaign_id, ad_group_id, ad_id as ad_group_ad_ad_id,
    coalesce(keyword, ad_group_name) || ' ad' as ad_group_ad_ad_name,
    case campaign_type when 'SHOPPING' then 'SHOPPING_PRODUCT_AD' else 'RESPONSIVE_' || campaign_type || '_AD' end
        as ad_group_ad_ad_type,
    'ENABLED' as ad_group_ad_status, '["https://www.fernway.example/"]' as ad_group_ad_ad_final_urls
from ad_snapshots
where ad_group_id is not null;

create view ads.Keyword as
select
    day, customer_id, campaign_id, ad_group_id, keyword_id as ad_group_criterion_criterion_id,
    keyword as ad_group_criterion_keyword_text, match_type as ad_group_criterion_keyword_match_type,
    false as ad_group_criterion_negative, 'ENABLED' as ad_group_criterion_status
from ad_snapshots
where keyword_id is not null;

create view ads.ClickStats as
select
    day, gclid_of(click_id) as click_view_gclid, customer_id, campaign_id, ad_group_id,
    'customers/' || customer_id || '/adGroupAds/' || ad_group_id || '~' || ad_id as click_view_ad_group_ad,
    'customers/' || customer_id || '/adGroupCriteria/' || ad_group_id || '~' || keyword_id as click_view_keyword,
    keyword as click_view_keyword_info_text, match_type as click_view_keyword_info_match_type,
    1::bigint as metrics_clicks, 'URL_CLICKS' as segments_click_type, columns('^segments_')
from ad_clicks;

create macro basic_stats(ids) as table
select
    day, customer_id, columns(lambda name: name in ids or name like 'segments%'),
    sum(impressions)::bigint as metrics_impressions, count(*) as metrics_clicks, count(*) as metrics_interactions,
    sum(cost_micros)::bigint as metrics_cost_micros, count(order_value)::double as metrics_conversions,
    coalesce(sum(order_value), 0)::double as metrics_conversions_value, 0::bigint as metrics_view_through_conversions
from (select *, ad_id as ad_group_ad_ad_id, keyword_id as ad_group_criterion_criterion_id from ad_clicks)
group by all;

create view ads.CampaignBasicStats as from basic_stats(['campaign_id']);

create view ads.AdGroupBasicStats as from basic_stats(['campaign_id', 'ad_group_id']) where ad_group_id is not null;

create view ads.AdBasicStats as
from basic_stats(['campaign_id', 'ad_group_id', 'ad_group_ad_ad_id']) where ad_group_id is not null;

create view ads.KeywordBasicStats as
from basic_stats(['campaign_id', 'ad_group_id', 'ad_group_criterion_criterion_id'])
where ad_group_criterion_criterion_id is not null;

create view ads.CampaignConversionStats as
select
    day, customer_id, campaign_id, segments_date, segments_ad_network_type, segments_slot,
    'customers/' || customer_id || '/conversionActions/6001' as segments_conversion_action,
    'Purchase' as segments_conversion_action_name, 'PURCHASE' as segments_conversion_action_category,
    count(*)::double as metrics_conversions, sum(order_value)::double as metrics_conversions_value
from ad_clicks
where order_value is not null
group by all;
