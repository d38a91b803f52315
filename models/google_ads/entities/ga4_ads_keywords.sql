{{ ga4kit.view() }}

select
    property_id,
    customer_id,
    campaign_id,
    ad_group_id,
    member_id as keyword_id,
    name as keyword,
    status,
    kind as match_type,
    is_negative,
    snapshot_date as changed_date
from ({{ ga4kit.latest_ads_entities("keyword") }}) as latest
