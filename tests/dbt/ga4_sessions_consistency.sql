-- One row for each purchase, or other chosen event, with no view before it in its session.
{% set check = ga4kit.session_check("consistency") %}
{% do ref("ga4kit", "ga4_stored_sessions") %}
{% set events = ga4kit.upstream_input("events") %}

{{ ga4kit.not_preceded(events, "event_name = " ~ ga4kit.literal(check.event), check.preceded_by, events) }}
