{{ ga4kit.daily_table("report_date") }}
{% set sessions = ga4kit.unstitched_sessions() %}
{% set orders = ref("ga4kit", "ga4_gross_orders") %}
{% set parts = ["channel", "source", "medium", "campaign"] %}
{% set dimensions = ga4kit.report_dimensions("acquisition", taken=parts) %}
{% set carried_columns = ["_day", "_property_id", "_is_session", "_user_id", "_user_pseudo_id", "views", "engagement_time_msec", "key_events"] %}

with
    sessions as ({{ ga4kit.select_masked_sessions(sessions, dimensions, before=1) }}),

    orders as (select * from {{ orders }} where {{ ga4kit.days_of(orders, "transaction_date") }}),

    -- An order counts on its own day, so each day's revenue is that of ga4_transactions.
    facts as (
        select session_date as _day, property_id as _property_id, true as _is_session, null as _revenue_usd, sessions.*
        from sessions
        union all
        select orders.transaction_date, orders.property_id, false, orders.revenue_usd, sessions.*
        from orders
        left join
            sessions
            on orders.session_id = sessions.session_id
            and {{ ga4kit.within_session("orders.transaction_date") }}
    ),

    attributed as (
        select
            attribution_views.attribution_view,
            {% for part in parts %}
                case
                    when facts.session_id is null
                    then '(no session)'
                    when attribution_views.attribution_view = 'session'
                    then {{ ga4kit.or_not_set("facts." ~ part) }}
                    when attribution_views.attribution_view = 'last_non_direct'
                    then {{ ga4kit.or_not_set("facts.last_non_direct_" ~ part) }}
                    else {{ ga4kit.or_not_set("facts.google_" ~ part) }}
                end as {{ part }},
            {% endfor %}
            {{ ga4kit.each_column(dimensions + carried_columns, "facts") }}
            facts.is_engaged as _is_engaged,
            facts.is_new_user as _is_new_user,
            facts._revenue_usd
        from facts
        cross join
            (
                {{ ga4kit.constant_rows({"attribution_view": "string"}, [["'session'"], ["'last_non_direct'"], ["'google'"]]) }}
            ) as attribution_views
    ),

    masked as ({{ ga4kit.mask_columns("attributed", parts) }})

select
    _day as report_date,
    _property_id as property_id,
    {{ ga4kit.property_name("_property_id") }} as property_name,
    attribution_view,
    {{ ga4kit.each_column(parts) }}
    {{ ga4kit.each_column(dimensions) }}
    {{ ga4kit.count_if("_is_session") }} as sessions,
    {{ ga4kit.count_if("_is_session and _is_engaged") }} as engaged_sessions,
    {{ ga4kit.count_if("_is_session and _is_new_user") }} as new_users,
    count(distinct if(_is_session, _user_pseudo_id, null)) as users_nonadditive,
    {% for total in ["views", "engagement_time_msec", "key_events"] %}
        {{ ga4kit.int_sum("if(_is_session, " ~ total ~ ", 0)") }} as {{ total }},
    {% endfor %}
    {{ ga4kit.count_if("_is_session and key_events > 0") }} as converted_sessions,
    {{ ga4kit.count_if("not _is_session") }} as transactions,
    {{ ga4kit.money_sum("_revenue_usd") }} as revenue_usd
from masked
group by all
