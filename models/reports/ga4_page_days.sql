{{ ga4kit.daily_table("event_date") }}
{% set events = ga4kit.input("events") %}
{% set page = {"page_path": ga4kit.viewed_page()} %}
{% for field in ga4kit.setting("reports").page_dimensions %}
    {% do page.update({"further_" ~ loop.index: ga4kit.field(field)}) %}
{% endfor %}

with
    events as (
        select
            property_id,
            event_date,
            session_id,
            coalesce(session_id, event_id) as visit,
            event_timestamp,
            batch_page_id,
            batch_ordering_id,
            batch_event_index,
            event_id,
            {{ ga4kit.is_view() }} as is_view,
            event_name = 'scroll' as is_scroll,
            coalesce(engagement_time_msec, 0) as msec,
            {{ ga4kit.select_event_user_ids(page.page_path if page | length == 1 else none) }},
            {{ ga4kit.struct(page) }} as page
        from {{ events }}
        where
            {{ ga4kit.days_of(events, "event_date") }}
            and ({{ ga4kit.is_view() }} or event_name = 'scroll' or engagement_time_msec != 0)
    ),

    -- An event carries the time since the one before it. On a view, that time was spent on the page being left.
    sequenced as (
        select
            *,
            coalesce(is_view, false) or page.page_path is null as time_is_from_before,
            last_value(if(is_view, page, null) ignore nulls) over (
                in_order rows between unbounded preceding and 1 preceding
            ) as page_before,
            {{ ga4kit.count_if("is_view") }} over (in_order rows unbounded preceding) as views_so_far,
            {{ ga4kit.count_if("is_view") }} over (partition by event_date, visit) as views_in_all
        from events
        window in_order as (partition by event_date, visit order by {{ ga4kit.event_order() }})
    ),

    placed as (
        select
            property_id,
            event_date,
            session_id,
            page,
            _user_id,
            _user_pseudo_id,
            is_view,
            is_scroll,
            is_view and views_so_far = 1 as is_first_view,
            is_view and views_so_far = views_in_all as is_last_view,
            if(time_is_from_before, 0, msec) as msec,
            if(time_is_from_before and page_before is null, msec, 0) as opening_msec
        from sequenced
        union all
        select property_id, event_date, session_id, page_before, null, null, false, false, false, false, msec, 0
        from sequenced
        where time_is_from_before and page_before is not null and msec != 0
    ),

    -- BigQuery bills nothing for a NULL, and eight bytes for a zero.
    counted as (
        select
            property_id,
            event_date,
            session_id,
            {% for name in page %} page.{{ name }},{% endfor %}
            max(_user_id) as _user_id,
            max(_user_pseudo_id) as _user_pseudo_id,
            {{ ga4kit.count_if("is_view") }} as views,
            nullif({{ ga4kit.count_if("is_scroll") }}, 0) as scrolls,
            {{ ga4kit.any_true("is_first_view") }} as has_first_view,
            {{ ga4kit.any_true("is_last_view") }} as has_last_view,
            nullif({{ ga4kit.int_sum("msec") }}, 0) as msec,
            nullif({{ ga4kit.int_sum("opening_msec") }}, 0) as opening_msec
        from placed
        group by all
    )

select * {{ ga4kit.without(["session_id"]) }}, {{ ga4kit.session_key() }} as session_key
from counted
