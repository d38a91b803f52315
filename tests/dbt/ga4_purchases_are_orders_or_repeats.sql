{{ config(tags=["ga4kit_core"]) }}
{% set transactions = ref("ga4kit", "ga4_transactions") %}
{% set days = ga4kit.built_days(transactions, "day") %}

{% call ga4kit.if_built(transactions) %}
with
    counted as (
        select event_date as day, 1 as purchases
        from {{ ref("ga4kit", "ga4_order_events") }}
        where {{ days.replace("day", "event_date") }} and not is_refund
        union all
        select event_date, -1
        from {{ ref("ga4kit", "ga4_order_links") }}
        where {{ days.replace("day", "event_date") }} and is_repeat
        union all
        select transaction_date, -1
        from {{ transactions }}
        where {{ days.replace("day", "transaction_date") }}
    )

select day, sum(purchases) as unaccounted_purchases
from counted
group by day
having sum(purchases) != 0
{% endcall %}
