-- One row for each session that breaks the user's rule. With no rule, the test is off.
{% set check = ga4kit.session_check("validity") %}
{% set sessions = ref("ga4kit", "ga4_stored_sessions") %}

select property_id, session_date, session_id
from {{ sessions }} as sessions
where {{ ga4kit.built_days(sessions, "session_date") }} and not coalesce(({{ check.valid_if ~ "\n" }}), false)
