{{ ga4kit.view() }}
{% set first_columns = ["source", "medium", "campaign", "channel", "landing_page"] %}

with
    sessions as (
        select
            *,
            {{ ga4kit.user_key("stitched_ids.user_id") }} as _user_key,
            row_number() over (
                partition by property_id, {{ ga4kit.user_key("stitched_ids.user_id") }}
                order by started_at nulls last, session_date, session_id
            ) as _session_number
        from {{ ga4kit.input("sessions") }}
        where {{ ga4kit.any_day("session_date") }}
    ),

    orders as (
        select *, transaction_date as event_date, purchased_at as event_at
        from {{ ref("ga4kit", "ga4_transactions") }}
        where {{ ga4kit.any_day("transaction_date") }}
    ),

    buyers as ({{ ga4kit.users_of_events("orders") }}),

    activity as (
        select
            property_id,
            _user_key as user_key,
            stitched_ids.user_id,
            user_pseudo_id,
            started_at,
            ended_at,
            _session_number as session_number,
            {% for column in first_columns %} {{ column }}, {% endfor %}
            is_engaged,
            cast(null as date) as order_date,
            {{ ga4kit.to_float(0) }} as revenue_usd,
            {{ ga4kit.to_float(0) }} as net_revenue_usd
        from sessions
        union all
        select
            property_id,
            {{ ga4kit.user_key("stitched_id") }},
            stitched_id,
            user_pseudo_id,
            purchased_at,
            purchased_at,
            null,
            {% for column in first_columns %} null, {% endfor %}
            null,
            transaction_date,
            coalesce(revenue_usd, 0),
            coalesce(net_revenue_usd, 0)
        from orders
        inner join buyers using (event_id)
    )

select
    property_id,
    user_key,
    min(user_id) as user_id,
    count(distinct user_pseudo_id) as devices,
    min(started_at) as first_seen_at,
    max(ended_at) as last_seen_at,
    {% for column in first_columns %}
        min(if(session_number = 1, {{ column }}, null)) as first_{{ column }},
    {% endfor %}
    count(session_number) as sessions,
    {{ ga4kit.count_if("is_engaged") }} as engaged_sessions,
    count(order_date) as orders,
    min(order_date) as first_order_date,
    max(order_date) as last_order_date,
    {{ ga4kit.exact_sum("revenue_usd") }} as revenue_usd,
    {{ ga4kit.exact_sum("net_revenue_usd") }} as net_revenue_usd
from activity
where user_key is not null
group by property_id, user_key
