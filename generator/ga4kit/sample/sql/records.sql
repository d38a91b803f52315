-- The export's records that many events share, built once.
create table device_records as
select
    device_id,
    place_id,
    {
        category: category,
        mobile_brand_name: brand,
        mobile_model_name: model,
        operating_system: os,
        operating_system_version: os_version,
        language: language,
        is_limited_ad_tracking: 'No',
        time_zone_offset_seconds: if(platform = 'WEB', null, utc_offset * 3600),
        web_info: if(
            platform = 'WEB',
            {browser: browser, browser_version: browser_version, hostname: 'www.fernway.example'},
            null
        )
    } as device,
    {city: city, country: country, continent: continent, region: region, sub_continent: sub_continent} as geo,
    if(platform = 'WEB', null, {id: 'example.fernway.shop', version: '4.2.0'}) as app_info,
    case platform when 'WEB' then '5100000001' when 'IOS' then '5100000002' else '5100000003' end as stream_id,
    platform
from devices
cross join places;

create table source_records as
select
    source_id,
    coalesce(target, 0) as target,
    {name: campaign, medium: medium, source: source} as traffic_source,
    {
        manual_campaign: if(
            channel = 'Direct',
            {campaign_name: '(not set)', source: '(not set)', medium: '(not set)', term: null},
            {campaign_name: campaign, source: source, medium: medium, term: keyword}
        ),
        google_ads_campaign: case when ads_campaign_id is not null then {
            customer_id: getvariable('customer_id')::varchar,
            account_name: 'Fernway',
            campaign_id: ads_campaign_id::varchar,
            campaign_name: campaign,
            ad_group_id: ad_group_id::varchar,
            ad_group_name: ad_group_name
        } end,
        cross_channel_campaign: {
            campaign_id: ads_campaign_id::varchar,
            campaign_name: if(channel = 'AI Assistant', '(ai-assistant)', campaign),
            source: source,
            medium: if(channel = 'AI Assistant', 'ai-assistant', medium),
            source_platform: if(ads_campaign_id is null, 'Manual', 'Google Ads'),
            default_channel_group: channel,
            primary_channel_group: channel
        }
    } as last_click
from sources
left join ad_targets using (source_id);
