{{ ga4kit.view() }}
{% set dimensions = ga4kit.touch_labels() | reject("in", ["session_id", "ads_campaign_id"]) | join(", ") %}
{% set credits = ref("ga4kit", "ga4_attribution_credits") %}
{% set configured = ga4kit.describe_columns(credits, ga4kit.quote_each(ga4kit.setting("attribution").dimensions)) %}

with
    credits as (
        select
            *, user_id as _user_id, {{ ga4kit.extract_user_pseudo_id("session_id", "property_id") }} as _user_pseudo_id
        from {{ credits }}
        where {{ ga4kit.any_day("conversion_date") }}
    ),

    masked as ({{ ga4kit.mask_columns("credits", ["source", "medium", "campaign", "channel"] + configured) }})

select
    conversion_date as report_date,
    property_id,
    {{ ga4kit.property_name() }} as property_name,
    model,
    conversion_name,
    is_closing,
    touch_date,
    {{ dimensions }},
    {{ ga4kit.exact_sum("credit") }} as conversions,
    {{ ga4kit.exact_sum("revenue_usd") }} as revenue_usd,
    {{ ga4kit.count_if("path_position > 0") }} as credited_touches
from masked
group by conversion_date, property_id, model, conversion_name, is_closing, touch_date, {{ dimensions }}
