{{ ga4kit.view() }}
{% set dimensions = ["campaign_id", "campaign", "network", "slot"] %}

with
    performance as ({{ ga4kit.ads_performance("campaign", dimensions) }})

    {{ ga4kit.mask_columns("performance", ["campaign"], has_user_ids=false) }}
