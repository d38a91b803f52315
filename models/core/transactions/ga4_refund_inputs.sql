{{ ga4kit.daily_table("event_date", skip_unchanged=true) }}
{% set order_events = ref("ga4kit", "ga4_order_events") %}
{% set links = ref("ga4kit", "ga4_order_links") %}

with
    order_events as (select * from {{ order_events }} where {{ ga4kit.days_of(order_events, "event_date") }}),

    links as (select * from {{ links }} where {{ ga4kit.days_of(links, "event_date") }})

select order_events.*
from order_events
left join links on order_events.event_date = links.event_date and order_events.place = links.place
where order_events.is_refund or (links.has_refund and not links.is_repeat)
