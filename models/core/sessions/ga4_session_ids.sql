{{ ga4kit.daily_table("session_date", skip_unchanged=true) }}
{% set sessions = ga4kit.input("session_sources") %}
{% set ids = [] %}
{% for column in ga4kit.stitched_columns() %} {% do ids.append(ga4kit.quote(column)) %} {% endfor %}

select property_id, session_date, user_pseudo_id, started_at, ga_session_id, {{ ids | join(", ") }}
from {{ sessions }}
where
    {{ ga4kit.days_of(sessions, "session_date") }}
    and user_pseudo_id is not null
    and ({{ ids | join(" is not null or ") }} is not null)
