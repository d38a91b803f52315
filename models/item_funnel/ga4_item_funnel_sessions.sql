{{ ga4kit.view() }}
{% set funnel = ref("ga4kit", "ga4_item_sessions") %}
{% set refunds = ref("ga4kit", "ga4_refunds") %}

with
    funnel as (select * from {{ funnel }} where {{ ga4kit.days_of(funnel, "session_date") }}),

    refunds as (
        select * from {{ refunds }} where {{ ga4kit.days_of(refunds, "refund_date", before=none, after=none) }}
    ),

    returned as (
        select
            refunds.order_event_id,
            {{ ga4kit.item_key("item") }} as item_key,
            count(distinct refunds.refund_id) as refund,
            {{ ga4kit.int_sum("item.quantity") }} as quantity,
            {{ ga4kit.money_sum("item.refunded_usd") }} as refunded_usd
        from refunds {{ ga4kit.join_elements("refunds.items", "item") }}
        group by all
    )

-- A refund belongs to the session that placed the order, however much later it comes.
select
    funnel.property_id,
    funnel.session_date,
    funnel.session_id,
    funnel.user_pseudo_id,
    {{ ga4kit.each_column(ga4kit.session_dimensions(ga4kit.setting("item_funnel").dimensions), "funnel") }}
    funnel.item_key as {{ ga4kit.item_names()[0] }},
    {% for label in ga4kit.item_labels() %}
        {{ ga4kit.plain_label("funnel.label_" ~ loop.index) }} as {{ ga4kit.quote(label) }},
    {% endfor %}
    {% for step in ga4kit.funnel_steps() | list + ["purchase"] %}
        coalesce(max(funnel.{{ step }}), 0) as {{ step }}_count,
    {% endfor %}
    {{ ga4kit.int_sum("returned.refund") }} as refund_count,
    coalesce(max(funnel.quantity), 0) as quantity,
    coalesce(max(funnel.revenue_usd), 0) as revenue_usd,
    {{ ga4kit.int_sum("returned.quantity") }} as refunded_quantity,
    {{ ga4kit.money_sum("returned.refunded_usd") }} as refunded_usd,
    {% for end in ["first", "last"] %}
        max(funnel.{{ end }}_list.id) as {{ end }}_list_id,
        max(funnel.{{ end }}_list.name) as {{ end }}_list_name{{ "," if not loop.last }}
    {% endfor %}
from funnel {{ ga4kit.join_elements("split(funnel.order_event_ids, ',')", "placed_order", keep_empty=true) }}
left join returned on placed_order = returned.order_event_id and funnel.item_key = returned.item_key
group by all
