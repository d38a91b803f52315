{{ ga4kit.step() }}
{% set inputs = ref("ga4kit", "ga4_refund_inputs") %}
{% set item_text = ga4kit.join_unambiguously(
    ["item.item_id", "item.item_name", "item.item_variant", "cast(item.quantity as string)"]
) %}

with
    inputs as (
        select *
        from {{ inputs }}
        where {{ ga4kit.days_of(inputs, "event_date", before=none, after=none) }} and {{ ga4kit.any_day("event_date") }}
    ),

    refunds as (
        select
            *,
            {{ ga4kit.to_micros("event_at") }} as micros,
            {{ ga4kit.float_to_string("coalesce(amount, amount_usd)") }} as amount_text,
            {{ ga4kit.array_sorted_text("items", "item", item_text) }} as items_text
        from inputs
        where is_refund
    ),

    sequenced as (
        select
            *,
            micros - lag(micros) over (
                partition by property_id, transaction_id, amount_text, items_text order by micros nulls last, event_id
            ) as micros_since_same
        from refunds
    ),

    counted as (
        select *
        from sequenced
        where transaction_id is null or micros_since_same is null or micros_since_same > {{ ga4kit.micros_in(hours=1) }}
    )

-- Where an id is used again, a refund belongs to the latest order before it, else to the first.
select
    counted.property_id,
    counted.event_date as refund_date,
    counted.event_id as refund_id,
    counted.event_at as refunded_at,
    counted.transaction_id,
    coalesce(orders.user_pseudo_id, counted.user_pseudo_id) as user_pseudo_id,
    coalesce(orders.currency, counted.currency) as currency,
    -- A local amount in another currency than the order's cannot be set against it.
    if(orders.currency != counted.currency, null, abs(counted.amount)) as sent,
    abs(counted.amount_usd) as sent_usd,
    counted.amount is not null or counted.amount_usd is not null as has_value,
    counted.items as sent_items,
    orders.event_date as transaction_date,
    orders.event_id as order_event_id,
    orders.amount as order_amount,
    orders.amount_usd as order_amount_usd,
    orders.items as order_items
from counted
left join
    inputs as orders
    on counted.property_id = orders.property_id
    and counted.transaction_id = orders.transaction_id
    and not orders.is_refund
qualify
    row_number() over (
        partition by counted.event_id
        order by
            if(orders.event_at <= counted.event_at, orders.event_at, null) desc nulls last,
            orders.event_at nulls last,
            orders.event_id
    )
    = 1
