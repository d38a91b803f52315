{{ ga4kit.daily_table("report_date", skip_unchanged=true) }}
{% set orders = ref("ga4kit", "ga4_gross_orders") %}
{% set refunds = ref("ga4kit", "ga4_refunds") %}
{% set settings = ga4kit.setting("reports") %}
{% set reporting_currency = ga4kit.literal(settings.currency) %}
{% set carry_days = 90 %}

with
    days as (
        select property_id, transaction_date as report_date
        from {{ orders }}
        where {{ ga4kit.days_of(orders, "transaction_date") }}
        union distinct
        select property_id, refund_date
        from {{ refunds }}
        where {{ ga4kit.days_of(refunds, "refund_date") }}
    ),

    observed as (
        select
            property_id,
            transaction_date as rate_date,
            currency,
            {{ ga4kit.exact_sum("revenue_usd") }} / nullif({{ ga4kit.exact_sum("revenue") }}, 0) as usd_rate
        from {{ orders }}
        where
            {{ ga4kit.days_of(orders, "transaction_date", before=carry_days) }}
            and currency is not null
            and revenue > 0
            and revenue_usd > 0
        group by all
    ),

    -- Google's rates are the same for everyone, so any property can tell that of the reporting currency.
    candidates as (
        select days.*, observed.currency, observed.usd_rate, observed.rate_date, observed.property_id as seen_in
        from days
        cross join observed
        where
            observed.rate_date between {{ ga4kit.add_days("days.report_date", -carry_days) }} and days.report_date
            and (observed.property_id = days.property_id or observed.currency = {{ reporting_currency }})
            and observed.usd_rate > 0
        {% if settings.fallback_usd_rate %}
            union all
            select *, {{ reporting_currency }}, {{ ga4kit.to_float(settings.fallback_usd_rate) }}, null, null
            from days
        {% endif %}
    )

select
    report_date,
    property_id,
    {{ ga4kit.property_name() }} as property_name,
    currency,
    usd_rate,
    rate_date,
    coalesce(rate_date < report_date, true) as is_carried,
    currency = {{ reporting_currency }} as is_reporting_currency
from candidates
qualify
    row_number() over (
        partition by report_date, property_id, currency
        order by rate_date desc nulls last, seen_in = property_id desc, seen_in
    )
    = 1
