{{ ga4kit.view() }}

select
    property_id,
    customer_id,
    campaign_id,
    ad_group_id,
    member_id as ad_id,
    name as ad,
    status,
    kind as ad_type,
    final_urls,
    snapshot_date as changed_date
from ({{ ga4kit.latest_ads_entities("ad") }}) as latest
