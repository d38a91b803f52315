{{ ga4kit.daily_table("transaction_date", skip_unchanged=true) }}
{% set transactions = ref("ga4kit", "ga4_transactions") %}
{% set sessions = ga4kit.unstitched_sessions() %}
{% set dimensions = (ga4kit.report_dimensions("ecommerce") + ga4kit.report_dimensions("item_sales")) | unique | list %}
{% set described = {} %}
{% for column in dimensions %} {% do described.update({column[1:-1]: "sessions." ~ column}) %} {% endfor %}

-- A refund rewrites its order's day in ga4_transactions. This copy stays put, and so do the reports built on it.
with
    {% if dimensions %} sessions as ({{ ga4kit.select_masked_sessions(sessions, dimensions, before=1) }}), {% endif %}

    orders as (select * from {{ transactions }} where {{ ga4kit.days_of(transactions, "transaction_date") }})

select
    orders.property_id,
    orders.transaction_date,
    orders.event_id,
    orders.user_id,
    orders.user_pseudo_id,
    orders.session_id,
    {% if dimensions %} {{ ga4kit.struct(described) }} as session_columns,{% endif %}
    {{ ga4kit.mask_currency("orders.currency") }} as currency,
    orders.revenue,
    orders.revenue_usd,
    orders.tax,
    orders.tax_usd,
    orders.shipping,
    orders.shipping_usd
from orders
{% if dimensions %}
    left join
        sessions on orders.session_id = sessions.session_id and {{ ga4kit.within_session("orders.transaction_date") }}
{% endif %}
