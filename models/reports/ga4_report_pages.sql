{{ ga4kit.daily_table("report_date") }}
{% set page_days = ref("ga4kit", "ga4_page_days") %}
{% set sessions = ga4kit.unstitched_sessions() %}
{% set fields = ga4kit.setting("reports").page_dimensions %}
{% set dimensions = ga4kit.report_dimensions("pages", taken=["views", "engagement_time_msec"] + fields | map(attribute="column") | list) %}
{% set page_columns = ["page_path", "_user_id", "_user_pseudo_id"] %}
{% for field in fields %} {% do page_columns.append("further_" ~ loop.index) %} {% endfor %}

with
    page_days as (select * from {{ page_days }} where {{ ga4kit.days_of(page_days, "event_date", before=1, after=1) }}),

    masked_sessions as ({{ ga4kit.select_masked_sessions(sessions, dimensions, before=1) }}),

    sessions as (
        select {{ ga4kit.each_column(dimensions) }} session_date, {{ ga4kit.session_key() }} as session_key, _user_id
        from masked_sessions
    ),

    pages as (
        select
            {{ ga4kit.each_column(dimensions, "sessions") }} sessions.session_date,
            page_days.* replace (coalesce(page_days._user_id, sessions._user_id) as _user_id)
        from page_days
        left join
            sessions
            on page_days.session_key = sessions.session_key
            and {{ ga4kit.within_session("page_days.event_date") }}
    ),

    -- A session's last page of each of its two days.
    last_pages as (select * from pages where has_last_view and session_date is not null),

    across_midnight as (
        select
            pages.*,
            pages.has_first_view and pages.session_date is not null and day_before.session_key is null as is_entrance,
            pages.has_last_view and pages.session_date is not null and day_after.session_key is null as is_exit,
            {% for column in page_columns %} day_before.{{ column }} as earlier_{{ column }},{% endfor %}
            day_before.session_key is not null as has_earlier_page
        from pages
        {% for alias, days in [("day_before", -1), ("day_after", 1)] %}
            left join
                last_pages as {{ alias }}
                on pages.session_key = {{ alias }}.session_key
                and pages.session_date = {{ alias }}.session_date
                and {{ ga4kit.add_days("pages.event_date", days) }} = {{ alias }}.event_date
        {% endfor %}
    ),

    placed as (
        select
            {{ ga4kit.each_column(["property_id", "event_date"] + dimensions + page_columns) }}
            views,
            is_entrance,
            is_exit,
            scrolls,
            coalesce(msec, 0) + if(has_earlier_page, 0, coalesce(opening_msec, 0)) as msec
        from across_midnight
        union all
        select
            {{ ga4kit.each_column(["property_id", "event_date"] + dimensions) }}
            {% for column in page_columns %} earlier_{{ column }},{% endfor %}
            0,
            false,
            false,
            0,
            opening_msec
        from across_midnight
        where has_earlier_page and opening_msec is not null
    ),

    masked as ({{ ga4kit.mask_columns("placed", ["page_path"] + ga4kit.describe_fields(page_days, fields)) }})

select
    event_date as report_date,
    property_id,
    {{ ga4kit.property_name() }} as property_name,
    {{ ga4kit.or_not_set("masked.page_path") }} as page_path,
    {% for field in fields %} further_{{ loop.index }} as {{ ga4kit.quote(field.column) }},{% endfor %}
    {{ ga4kit.each_column(dimensions) }}
    {{ ga4kit.int_sum("views") }} as views,
    {{ ga4kit.count_if("is_entrance") }} as entrances,
    {{ ga4kit.count_if("is_exit") }} as exits,
    {{ ga4kit.int_sum("scrolls") }} as scrolls,
    {{ ga4kit.int_sum("msec") }} as engagement_time_msec
from masked
group by all
having sum(masked.views) > 0 or sum(masked.scrolls) > 0 or sum(masked.msec) != 0
