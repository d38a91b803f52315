{{ ga4kit.daily_table("refund_date", skip_unchanged=true, partitioned=false) }}
{% set line_fields = ["item_id", "item_name", "item_brand", "item_variant", "item_category"] %}
{% set item_key = "coalesce(nullif(item.item_id, '(not set)'), item.item_name, '')" %}

with
    refunds as (
        select
            *,
            array_length(sent_items) = 0
            and coalesce(not has_value or sent >= order_amount or sent_usd >= order_amount_usd, false) as is_whole_order
        from {{ ref("ga4kit", "ga4_refund_matches") }}
    ),

    ordered_items as (
        select
            refunds.refund_id,
            {{ item_key }} as item_key,
            {% for field in line_fields %}
                {{ ga4kit.first_by("item." ~ field, "item_offset") }} as {{ field }},
            {% endfor %}
            {{ ga4kit.int_sum(ga4kit.get_item_quantity()) }} as quantity,
            {{ ga4kit.exact_sum(ga4kit.item_revenue("_in_usd")) }} as revenue_usd
        from refunds {{ ga4kit.join_elements("refunds.order_items", "item") }}
        group by 1, 2
    ),

    named_items as (
        select
            refunds.refund_id,
            {{ item_key }} as item_key,
            item_offset as line_offset,
            {% for field in line_fields %} item.{{ field }},{% endfor %}
            abs({{ ga4kit.get_item_quantity() }}) as quantity,
            abs(
                coalesce(
                    {{ ga4kit.null_out_of_range("item.item_refund_in_usd", "usd") }},
                    {{ ga4kit.item_revenue("_in_usd") }}
                )
            ) as sent_usd
        from
            refunds {{ ga4kit.join_elements("if(refunds.is_whole_order, refunds.order_items, refunds.sent_items)", "item") }}
    ),

    -- No more of an item comes back than was bought. One that the order does not list is taken as sent.
    lines as (
        select
            named_items.refund_id,
            named_items.line_offset,
            {% for field in line_fields %}
                coalesce(
                    nullif(named_items.{{ field }}, '(not set)'), ordered_items.{{ field }}, named_items.{{ field }}
                ) as {{ field }},
            {% endfor %}
            coalesce(
                cast({{ ga4kit.within_limit("named_items.quantity", "ordered_items.quantity", "of_item") }} as int64),
                named_items.quantity
            ) as quantity,
            coalesce(
                named_items.sent_usd / nullif(named_items.quantity, 0),
                ordered_items.revenue_usd / nullif(ordered_items.quantity, 0)
            ) as unit_usd
        from named_items
        inner join refunds on named_items.refund_id = refunds.refund_id
        left join
            ordered_items
            on named_items.refund_id = ordered_items.refund_id
            and named_items.item_key = ordered_items.item_key
        window
            of_item as (
                partition by refunds.order_event_id, named_items.item_key
                order by refunds.refunded_at nulls last, refunds.refund_id, named_items.line_offset
            )
    ),

    {% set line_usd = ga4kit.null_out_of_range("quantity * unit_usd", "usd") %}
    {% set line = {} %}
    {% for field in line_fields + ["quantity"] %} {% do line.update({field: field}) %} {% endfor %}
    packed as (
        select
            refund_id,
            {{ ga4kit.exact_sum(line_usd) }} as items_usd,
            array_agg({{ ga4kit.struct(dict(line, refunded_usd=line_usd)) }} order by line_offset) as items
        from lines
        group by refund_id
    ),

    valued as (
        select
            refunds.*,
            coalesce(packed.items, []) as items,
            coalesce(
                refunds.sent_usd,
                {{ ga4kit.convert_amount("refunds.sent", "refunds.order_amount", "refunds.order_amount_usd", "_usd") }},
                if(refunds.is_whole_order, refunds.order_amount_usd, packed.items_usd)
            ) as claimed_usd
        from refunds
        left join packed on refunds.refund_id = packed.refund_id
    ),

    localized as (
        select
            *,
            coalesce(
                sent,
                if(
                    is_whole_order,
                    order_amount,
                    {{ ga4kit.convert_amount("claimed_usd", "order_amount_usd", "order_amount", "") }}
                )
            ) as claimed
        from valued
    )

select
    property_id,
    refund_date,
    refund_id,
    refunded_at,
    transaction_id,
    order_event_id is not null as has_order,
    transaction_date,
    order_event_id,
    user_pseudo_id,
    currency,
    {% for unit in ["", "_usd"] %}
        if(
            order_event_id is null,
            claimed{{ unit }},
            {{ ga4kit.within_limit("coalesce(claimed" ~ unit ~ ", 0)", "coalesce(order_amount" ~ unit ~ ", 0)", "of_order") }}
        ) as refunded{{ unit }},
    {% endfor %}
    claimed_usd,
    items
from localized
window of_order as (partition by order_event_id order by refunded_at nulls last, refund_id)
