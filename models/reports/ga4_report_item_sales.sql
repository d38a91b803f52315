{{ ga4kit.daily_table("report_date") }}
{% set lines = ref("ga4kit", "ga4_transaction_items") %}
{% set orders = ref("ga4kit", "ga4_gross_orders") %}
{% set refunds = ref("ga4kit", "ga4_refunds") %}
{% set attributes = ["item_id", "item_name", "item_brand", "item_variant", "item_category"] %}
{% set of_item = ga4kit.quote_each(ga4kit.setting("reports").item_dimensions | reject("in", attributes) | unique) %}
{% set of_session = ga4kit.report_dimensions("item_sales") %}
{% set dimensions = of_item + of_session %}
{% set reach = ga4kit.refund_reach_days() if dimensions else 0 %}
{% set item_key = "coalesce(" ~ ga4kit.item_text("{0}.item_id") ~ ", {0}.item_name, '')" %}

with
    lines as (select * from {{ lines }} where {{ ga4kit.days_of(lines, "transaction_date", before=reach) }}),

    refunds as (select * from {{ refunds }} where {{ ga4kit.days_of(refunds, "refund_date") }}),

    orders as (select * from {{ orders }} where {{ ga4kit.days_of(orders, "transaction_date", before=reach) }}),

    sold as (
        select {{ ga4kit.each_column(of_session, "orders.session_columns") }} lines.*, orders.user_id as _user_id
        from lines
        left join orders on lines.event_id = orders.event_id
    ),

    returned as (
        select
            refunds.property_id,
            refunds.refund_date,
            refunds.order_event_id,
            refunds.user_pseudo_id,
            {{ ga4kit.each_column(attributes, "item") }}
            item.quantity,
            item.refunded_usd
        from refunds {{ ga4kit.join_elements("refunds.items", "item") }}
    ),

    {% if dimensions %}
        -- A refund names few of an item's fields. The rest come from the order's first line with that item.
        first_lines as (
            select *
            from sold
            qualify row_number() over (partition by event_id, {{ item_key.format("sold") }} order by line_number) = 1
        ),
    {% endif %}

    movements as (
        select
            property_id,
            transaction_date as report_date,
            {{ ga4kit.each_column(attributes + dimensions) }}
            _user_id,
            user_pseudo_id as _user_pseudo_id,
            event_id as order_event_id,
            quantity,
            revenue_usd,
            null as refunded_quantity,
            null as refunded_usd
        from sold
        union all
        select
            returned.property_id,
            returned.refund_date,
            {{ ga4kit.each_column(attributes, "returned") }}
            {{ ga4kit.each_column(dimensions, "first_lines") }}
            {{ "first_lines._user_id" if dimensions else "null" }},
            returned.user_pseudo_id,
            null,
            null,
            null,
            returned.quantity,
            returned.refunded_usd
        from returned
        {% if dimensions %}
            left join
                first_lines
                on {{ ga4kit.is_order_of_refund("first_lines", "returned") }}
                and {{ item_key.format("returned") }} = {{ item_key.format("first_lines") }}
        {% endif %}
    ),

    masked as ({{ ga4kit.mask_columns("movements", attributes + ga4kit.describe_columns(lines, of_item)) }})

select
    report_date,
    property_id,
    {{ ga4kit.property_name() }} as property_name,
    {% for name in attributes %} {{ ga4kit.or_not_set("masked." ~ name) }} as {{ name }},{% endfor %}
    {{ ga4kit.each_column(dimensions) }}
    count(distinct order_event_id) as transactions_nonadditive,
    {{ ga4kit.int_sum("quantity") }} as quantity,
    {{ ga4kit.money_sum("revenue_usd") }} as revenue_usd,
    {{ ga4kit.int_sum("refunded_quantity") }} as refunded_quantity,
    {{ ga4kit.money_sum("refunded_usd") }} as refunded_usd
from masked
group by all
