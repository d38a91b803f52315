{{ ga4kit.daily_table("session_date") }}
{% set item_days = ref("ga4kit", "ga4_item_days") %}
{% set item_orders = ref("ga4kit", "ga4_item_orders") %}
{% set sessions = ga4kit.unstitched_sessions() %}
{% set steps = ga4kit.funnel_steps() %}
{% set labels = ga4kit.item_labels() %}
{% set dimensions = ga4kit.session_dimensions(ga4kit.setting("item_funnel").dimensions) %}

with
    sessions as (
        select
            *,
            {{ ga4kit.session_key() }} as _session_key,
            {{ ga4kit.get_session_user_id_columns(sessions)[0] }} as _user_id
        from {{ sessions }}
        where {{ ga4kit.days_of(sessions, "session_date", before=1) }}
    ),

    item_days as (select * from {{ item_days }} where {{ ga4kit.days_of(item_days, "event_date", after=1) }}),

    item_orders as (select * from {{ item_orders }} where {{ ga4kit.days_of(item_orders, "event_date", after=1) }}),

    -- Every order is an event, so it has a row of item_days. What belongs to no session stays on its own day.
    days as (
        select
            coalesce(sessions.session_date, item_days.event_date) as session_date,
            sessions.session_id,
            sessions.user_pseudo_id,
            {{ ga4kit.each_column(dimensions, "sessions") }}
            item_days.* replace (coalesce(item_days._user_id, sessions._user_id) as _user_id),
            item_orders.purchase,
            item_orders.order_event_ids,
            item_orders.quantity,
            item_orders.revenue_usd,
            sessions.session_id is not null
            and coalesce(item_days.first_list.id, item_days.first_list.name) is not null as has_list
        from item_days
        left join
            item_orders
            on item_days.property_id = item_orders.property_id
            and item_days.event_date = item_orders.event_date
            and coalesce(item_days.session_key, -1) = coalesce(item_orders.session_key, -1)
            and item_days.item_key = item_orders.item_key
        left join
            sessions
            on item_days.session_key = sessions._session_key
            and {{ ga4kit.within_session("item_days.event_date") }}
    )

    {% set is_bought_on_first_day = ga4kit.any_true("purchase is not null and event_date = session_date") %}
select
    property_id,
    session_date,
    session_id,
    -- A reader pays one byte for this, and thirty for the id.
    session_id is not null as has_session,
    user_pseudo_id,
    {{ ga4kit.each_column(dimensions) }}
    item_key,
    max(_user_id) as _user_id,
    {% for label in labels %}
        {{ ga4kit.deepest_label("label_" ~ loop.index, label) }} as label_{{ loop.index }},
    {% endfor %}
    -- BigQuery bills nothing for a NULL, and eight bytes for a zero.
    {% for count in steps | list + ["purchase", "quantity"] %}
        nullif({{ ga4kit.int_sum(count) }}, 0) as {{ count }},
    {% endfor %}
    nullif({{ ga4kit.money_sum("revenue_usd") }}, 0) as revenue_usd,
    string_agg(order_event_ids, ',' order by event_date) as order_event_ids,
    -- Once the item is bought, the lists of the session's second day come too late.
    {% for end, pick in [("first", ga4kit.first_by), ("last", ga4kit.last_by)] %}
        if(
            {{ is_bought_on_first_day }},
            {{ pick(end ~ "_list", "event_date", "has_list and event_date = session_date") }},
            {{ pick(end ~ "_list", "event_date", "has_list") }}
        ) as {{ end }}_list{{ "," if not loop.last }}
    {% endfor %}
from days
group by all
