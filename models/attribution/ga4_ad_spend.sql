{{ ga4kit.view(enabled=ga4kit.has_ad_spend()) }}
{% set has_ads, has_own = ga4kit.module_enabled("google_ads"), ga4kit.get_var("ga4kit_ad_spend", none) is not none %}
{% set grain = "property_id, spend_date, source, medium, campaign, ads_campaign_id, currency" %}

with
    reported as (
        {% if has_ads %}
            select
                property_id,
                report_date as spend_date,
                'google' as source,
                'cpc' as medium,
                coalesce(campaign, campaign_id) as campaign,
                campaign_id as ads_campaign_id,
                currency,
                cost,
                clicks,
                impressions
            -- Not ga4_report_ads_campaigns: a masked name would not match the tags of a touch.
            from ({{ ga4kit.ads_performance("campaign", ["campaign_id", "campaign"]) }}) as campaigns
        {% endif %}
        {% if has_ads and has_own %}
            union all
        {% endif %}
        {% if has_own %} {{ ga4kit.own_ad_spend() }} {% endif %}
    ),

    spend as (
        select
            {{ grain }},
            {{ ga4kit.exact_sum("coalesce(cost, 0)") }} as cost,
            {{ ga4kit.int_sum("clicks") }} as clicks,
            {{ ga4kit.int_sum("impressions") }} as impressions
        from reported
        group by {{ grain }}
    ),

    -- Google's own rates, as the orders show them: cost and revenue are then converted alike.
    days as (
        select currency, transaction_date as rate_date, revenue, revenue_usd
        from {{ ref("ga4kit", "ga4_transactions") }}
        where {{ ga4kit.any_day("transaction_date") }} and revenue > 0 and revenue_usd > 0
        union all
        select currency, spend_date, null, null
        from spend
    ),

    seen_rates as (
        select
            currency,
            rate_date,
            {{ ga4kit.exact_sum("revenue_usd") }} / nullif({{ ga4kit.exact_sum("revenue") }}, 0) as usd_rate
        from days
        group by currency, rate_date
    ),

    rates as (
        select
            currency,
            rate_date,
            case
                currency
                when 'USD'
                then 1
                {% for currency, rate in ga4kit.setting("google_ads").usd_rates.items() %}
                    when {{ ga4kit.literal(currency | upper) }} then {{ ga4kit.to_float(rate) }}
                {% endfor %}
                else
                    coalesce(
                        last_value(usd_rate ignore nulls) over (
                            partition by currency order by rate_date rows unbounded preceding
                        ),
                        last_value(usd_rate ignore nulls) over (
                            partition by currency order by rate_date desc rows unbounded preceding
                        )
                    )
            end as usd_rate
        from seen_rates
    )

select spend.*, {{ ga4kit.whole_units("spend.cost * rates.usd_rate", 10**6) }} / 1000000 as cost_usd
from spend
left join rates on spend.currency = rates.currency and spend.spend_date = rates.rate_date
