{{ ga4kit.view() }}

select
    property_id,
    customer_id,
    campaign_id,
    name as campaign,
    status,
    kind as campaign_type,
    sub_kind as campaign_sub_type,
    bidding_strategy,
    budget_micros / 1000000 as budget,
    snapshot_date as changed_date
from ({{ ga4kit.latest_ads_entities("campaign") }}) as latest
