{{ ga4kit.daily_table("report_date") }}
{% set funnel = ref("ga4kit", "ga4_item_sessions") %}
{% set refunds = ref("ga4kit", "ga4_refunds") %}
{% set steps = ga4kit.funnel_steps() | list + ["purchase"] %}
{% set labels = ga4kit.item_labels() %}
{% set dimensions = ga4kit.session_dimensions(ga4kit.setting("item_funnel").dimensions) %}
{% set refund_fields = ["item_id", "item_name", "item_brand", "item_variant", "item_category"] %}

with
    funnel as (select * from {{ funnel }} where {{ ga4kit.days_of(funnel, "session_date") }}),

    refunds as (select * from {{ refunds }} where {{ ga4kit.days_of(refunds, "refund_date") }}),

    -- Refunds count on their own day, so that a day which is over stays as it is.
    unmasked as (
        select
            {{ ga4kit.each_column(["property_id", "session_date", "has_session", "user_pseudo_id", "item_key"] + dimensions) }}
            {% for _ in labels %} label_{{ loop.index }},{% endfor %}
            _user_id,
            user_pseudo_id as _user_pseudo_id,
            {{ ga4kit.each_column(steps + ["quantity", "revenue_usd"]) }}
            null as refund_id,
            null as refunded_quantity,
            null as refunded_usd
        from funnel
        union all
        select
            refunds.property_id,
            refunds.refund_date,
            null,
            null,
            {{ ga4kit.item_key("item") }},
            {% for _ in dimensions %} null,{% endfor %}
            {% for label in labels %}
                {{ ga4kit.ranked_label("item." ~ label, 0) if label in refund_fields else "null" }},
            {% endfor %}
            null,
            refunds.user_pseudo_id,
            {% for _ in steps + ["quantity", "revenue_usd"] %} null,{% endfor %}
            refunds.refund_id,
            item.quantity,
            item.refunded_usd
        from refunds {{ ga4kit.join_elements("refunds.items", "item") }}
    ),

    -- The digit before a label's text would become part of a match.
    unranked as (
        select *{% for _ in labels %}, substr(label_{{ loop.index }}, 2) as _label_text_{{ loop.index }}{% endfor %}
        from unmasked
    ),

    masked as (
        {{ ga4kit.mask_columns("unranked", ga4kit.describe_item_columns() + ga4kit.describe_columns(funnel, dimensions)) }}
    ),

    movements as {{ ga4kit.computed_once() }} (
        select
            * replace (
                {% for _ in labels %}
                    substr(label_{{ loop.index }}, 1, 1)
                    || _label_text_{{ loop.index }} as label_{{ loop.index }}{{ "," if not loop.last }}
                {% endfor %}
            )
        from masked
    ),

    labels as (
        select
            {% for label in labels %}
                {{ ga4kit.deepest_label("label_" ~ loop.index, label) }} as label_{{ loop.index }},
            {% endfor %}
            property_id,
            session_date,
            item_key
        from movements
        group by property_id, session_date, item_key
    )

select
    movements.session_date as report_date,
    movements.property_id,
    {{ ga4kit.property_name("movements.property_id") }} as property_name,
    movements.item_key as {{ ga4kit.item_names()[0] }},
    {% for label in labels %}
        {{ ga4kit.plain_label("labels.label_" ~ loop.index) }} as {{ ga4kit.quote(label) }},
    {% endfor %}
    {{ ga4kit.each_column(dimensions, "movements") }}
    count(distinct movements.user_pseudo_id) as users_nonadditive,
    {% for step in steps %}
        {{ ga4kit.int_sum("movements." ~ step) }} as {{ step }}_count,
        {{ ga4kit.count_if("movements.has_session and movements." ~ step ~ " > 0") }} as {{ step }}_sessions,
    {% endfor %}
    count(distinct movements.refund_id) as refund_count,
    {{ ga4kit.int_sum("movements.quantity") }} as quantity,
    {{ ga4kit.money_sum("movements.revenue_usd") }} as revenue_usd,
    {{ ga4kit.int_sum("movements.refunded_quantity") }} as refunded_quantity,
    {{ ga4kit.money_sum("movements.refunded_usd") }} as refunded_usd
from movements
inner join
    labels
    on movements.property_id = labels.property_id
    and movements.session_date = labels.session_date
    and movements.item_key = labels.item_key
group by all
