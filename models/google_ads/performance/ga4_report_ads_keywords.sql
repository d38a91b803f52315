{{ ga4kit.view() }}
{% set dimensions = ["campaign_id", "campaign", "ad_group_id", "ad_group", "keyword_id", "network", "slot", "device"] %}

with
    performance as ({{ ga4kit.ads_performance("keyword", dimensions) }}),

    named as (
        select performance.*, keywords.keyword, keywords.match_type
        from performance
        left join
            {{ ref("ga4kit", "ga4_ads_keywords") }} as keywords
            on performance.customer_id = keywords.customer_id
            and performance.ad_group_id = keywords.ad_group_id
            and performance.keyword_id = keywords.keyword_id
    )

    {{ ga4kit.mask_columns("named", ["campaign", "ad_group", "keyword"], has_user_ids=false) }}
