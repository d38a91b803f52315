{{ ga4kit.view() }}
{% set transactions = ref("ga4kit", "ga4_transactions") %}

select
    transactions.property_id,
    transactions.transaction_date,
    transactions.event_id,
    item_offset + 1 as line_number,
    transactions.transaction_id,
    transactions.user_pseudo_id,
    transactions.session_id,
    transactions.currency,
    {% for field in [
        "item_id", "item_name", "item_brand", "item_variant", "item_category", "item_category2", "item_category3",
        "item_category4", "item_category5", "coupon", "affiliation", "item_list_id", "item_list_name", "promotion_id",
        "promotion_name", "item_params",
    ] %}
        item.{{ field }},
    {% endfor %}
    {% for spec in ga4kit.setting("item_params") %} item.{{ ga4kit.quote(spec.column or spec.name) }},{% endfor %}
    {{ ga4kit.get_item_quantity() }} as quantity,
    {{ ga4kit.null_out_of_range("item.price", "local_amount") }} as price,
    {{ ga4kit.null_out_of_range("item.price_in_usd", "usd") }} as price_usd,
    {{ ga4kit.item_revenue() }} as revenue,
    {{ ga4kit.item_revenue("_in_usd") }} as revenue_usd
from {{ transactions }} as transactions {{ ga4kit.join_elements("transactions.items", "item") }}
where {{ ga4kit.days_of(transactions, "transactions.transaction_date") }}
