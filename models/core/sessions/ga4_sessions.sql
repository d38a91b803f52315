{{ ga4kit.view() }}
{% set sessions = ref("ga4kit", "ga4_stored_sessions") %}
{% set stitched = ref("ga4kit", "ga4_stitched_ids") %}
{% set stitched_ids = {} %}
{% for column in ga4kit.stitched_columns() %}
    {% do stitched_ids.update({column: "coalesce(sessions.{0}, stitched.{0})".format(ga4kit.quote(column))}) %}
{% endfor %}
{% set dropped = ga4kit.dropped_session_columns() %}

with
    sessions as (select * from {{ sessions }} where {{ ga4kit.days_of(sessions, "session_date") }}),

    -- A reader's filter reaches this side only through the join, which `require_partition_filter` may not accept.
    stitched as (
        select *
        from {{ stitched }}
        where {{ ga4kit.days_of(stitched, "session_date") }} and {{ ga4kit.any_day("session_date") }}
    )

select sessions.* {{ ga4kit.without(dropped) if dropped else "" }}, {{ ga4kit.struct(stitched_ids) }} as stitched_ids
from sessions
left join stitched on sessions.session_date = stitched.session_date and sessions.session_id = stitched.session_id
