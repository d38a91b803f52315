{{ ga4kit.view() }}
{% set dimensions = ["campaign_id", "campaign", "ad_group_id", "ad_group", "network", "slot", "device"] %}

with
    performance as ({{ ga4kit.ads_performance("ad_group", dimensions) }})

    {{ ga4kit.mask_columns("performance", ["campaign", "ad_group"], has_user_ids=false) }}
