{{ ga4kit.view() }}

select
    property_id,
    customer_id,
    campaign_id,
    ad_group_id,
    name as ad_group,
    status,
    kind as ad_group_type,
    snapshot_date as changed_date
from ({{ ga4kit.latest_ads_entities("ad_group") }}) as latest
