{{ ga4kit.view() }}
{% set dimensions = ["campaign_id", "campaign", "ad_group_id", "ad_group", "ad_id", "network", "slot", "device"] %}

with
    performance as ({{ ga4kit.ads_performance("ad", dimensions) }}),

    named as (
        select performance.*, ads.ad
        from performance
        left join
            {{ ref("ga4kit", "ga4_ads_ads") }} as ads
            on performance.customer_id = ads.customer_id
            and performance.ad_group_id = ads.ad_group_id
            and performance.ad_id = ads.ad_id
    )

    {{ ga4kit.mask_columns("named", ["campaign", "ad_group", "ad"], has_user_ids=false) }}
