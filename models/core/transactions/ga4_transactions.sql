{{ ga4kit.daily_table("transaction_date", skip_unchanged=true) }}
{% set order_events = ref("ga4kit", "ga4_order_events") %}
{% set links = ref("ga4kit", "ga4_order_links") %}
{% set refunds = ref("ga4kit", "ga4_order_refunds") %}

with
    purchases as (
        select * from {{ order_events }} where {{ ga4kit.days_of(order_events, "event_date") }} and not is_refund
    ),

    repeats as (select * from {{ links }} where {{ ga4kit.days_of(links, "event_date") }} and is_repeat),

    refunds as (select * from {{ refunds }} where {{ ga4kit.days_of(refunds, "transaction_date") }})

select
    purchases.property_id,
    purchases.event_date as transaction_date,
    purchases.event_id,
    purchases.transaction_id,
    purchases.event_at as purchased_at,
    purchases.event_name,
    purchases.user_pseudo_id,
    purchases.user_id,
    purchases.session_id,
    purchases.currency,
    purchases.amount as revenue,
    purchases.amount_usd as revenue_usd,
    purchases.tax,
    purchases.tax_usd,
    purchases.shipping,
    purchases.shipping_usd,
    coalesce(refunds.refunded, 0) as refunded,
    coalesce(refunds.refunded_usd, 0) as refunded_usd,
    round(purchases.amount - coalesce(refunds.refunded, 0), 6) as net_revenue,
    round(purchases.amount_usd - coalesce(refunds.refunded_usd, 0), 6) as net_revenue_usd,
    purchases.items
from purchases
left join repeats on purchases.event_date = repeats.event_date and purchases.place = repeats.place
left join refunds on purchases.event_id = refunds.order_event_id
where repeats.place is null
