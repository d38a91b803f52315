{{ ga4kit.daily_table("report_date") }}
{% set orders = ref("ga4kit", "ga4_gross_orders") %}
{% set refunds = ref("ga4kit", "ga4_refunds") %}
{% set rates = ref("ga4kit", "ga4_report_currency_rates") %}
{% set dimensions = ga4kit.report_dimensions("ecommerce") %}
{% set reporting_currency = ga4kit.literal(ga4kit.setting("reports").currency) %}
{% set amounts = ["revenue", "revenue_usd", "tax", "tax_usd", "shipping", "shipping_usd"] %}

with
    orders as (
        select *
        from {{ orders }}
        where {{ ga4kit.days_of(orders, "transaction_date", before=ga4kit.refund_reach_days() if dimensions else 0) }}
    ),

    refunds as (select * from {{ refunds }} where {{ ga4kit.days_of(refunds, "refund_date") }}),

    rates as (select * from {{ rates }} where {{ ga4kit.days_of(rates, "report_date") }} and is_reporting_currency),

    movements as (
        select
            property_id,
            transaction_date as report_date,
            {{ ga4kit.or_not_set("currency") }} as currency,
            {% if dimensions %} session_columns,{% endif %}
            true as is_order,
            nullif(user_pseudo_id, '') as purchaser,
            {{ ga4kit.each_column(amounts) }}
            null as refunded,
            null as refunded_usd,
            true as has_order
        from orders
        union all
        select
            refunds.property_id,
            refunds.refund_date,
            {{ ga4kit.or_not_set(ga4kit.mask_currency("refunds.currency")) }},
            {% if dimensions %} orders.session_columns,{% endif %}
            false,
            null,
            {% for _ in amounts %} null,{% endfor %}
            refunds.refunded,
            refunds.refunded_usd,
            refunds.has_order
        from refunds
        {% if dimensions %} left join orders on {{ ga4kit.is_order_of_refund("orders", "refunds") }} {% endif %}
    ),

    totals as (
        select
            report_date,
            property_id,
            {{ ga4kit.property_name() }} as property_name,
            currency,
            {{ ga4kit.each_column(dimensions, "session_columns") }}
            {{ ga4kit.count_if("is_order") }} as transactions,
            count(distinct purchaser) as purchasers,
            {% for amount in amounts + ["refunded", "refunded_usd"] %}
                {{ ga4kit.money_sum(amount) }} as {{ amount }},
            {% endfor %}
            {{ ga4kit.count_if("not is_order") }} as refunds,
            {{ ga4kit.money_sum("if(has_order, null, refunded_usd)") }} as refunded_without_order_usd
        from movements
        group by all
    )

select
    totals.*,
    round(totals.revenue - totals.refunded, 6) as net_revenue,
    round(totals.revenue_usd - totals.refunded_usd, 6) as net_revenue_usd,
    {% for amount in ["revenue", "refunded"] %}
        case
            when {{ reporting_currency }} = 'USD'
            then totals.{{ amount }}_usd
            when totals.currency = {{ reporting_currency }}
            then totals.{{ amount }}
            else round(totals.{{ amount }}_usd / rates.usd_rate, 6)
        end as {{ amount }}_reporting,
    {% endfor %}
    {{ reporting_currency }} as reporting_currency
from totals
left join rates on totals.property_id = rates.property_id and totals.report_date = rates.report_date
