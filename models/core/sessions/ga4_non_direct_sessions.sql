{{ ga4kit.daily_table("session_date", skip_unchanged=true) }}
{% set sessions = ga4kit.input("session_sources") %}

select property_id, session_date, user_pseudo_id, started_at, ga_session_id, {{ ga4kit.inherited_touch() }} as touch
from {{ sessions }}
where {{ ga4kit.days_of(sessions, "session_date") }} and source != '(direct)' and user_pseudo_id is not null
