{{ ga4kit.daily_table("transaction_date", skip_unchanged=true, partitioned=false) }}
{% set refunds = ref("ga4kit", "ga4_refunds") %}

select
    property_id,
    transaction_date,
    order_event_id,
    {{ ga4kit.exact_sum("refunded") }} as refunded,
    {{ ga4kit.exact_sum("refunded_usd") }} as refunded_usd
from {{ refunds }}
where {{ ga4kit.days_of(refunds, "refund_date", before=none, after=none) }} and has_order
group by property_id, transaction_date, order_event_id
