{{ ga4kit.daily_table("event_date", skip_unchanged=true) }}
{% set lines = ref("ga4kit", "ga4_transaction_items") %}

-- A refund rewrites its order's day in ga4_transactions. These rows stay put, and so does the funnel of that day.
select
    property_id,
    transaction_date as event_date,
    {{ ga4kit.session_key() }} as session_key,
    {{ ga4kit.item_key("lines") }} as item_key,
    count(distinct event_id) as purchase,
    string_agg(distinct event_id, ',' order by event_id) as order_event_ids,
    {{ ga4kit.int_sum("quantity") }} as quantity,
    {{ ga4kit.money_sum("revenue_usd") }} as revenue_usd
from {{ lines }} as lines
where {{ ga4kit.days_of(lines, "transaction_date") }}
group by all
