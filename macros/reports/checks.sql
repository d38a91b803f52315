{# `totals_match` against the events or sessions that the reports read, which may be a model of the user's. #}
{% test totals_match_events(model, totals) %}
    {{ ga4kit.test_totals_match(model, 'report_date', ga4kit.input('events'), 'event_date', totals) }}
{% endtest %}

{% test totals_match_sessions(model, totals) %}
    {{ ga4kit.test_totals_match(model, 'report_date', ga4kit.unstitched_sessions(), 'session_date', totals) }}
{% endtest %}

{# Sessions do not add up across events, so this can only hold each event within the day's sessions. #}
{% test conversions_within_sessions(model) %}
    {% call ga4kit.if_built(model) %}
    {% set days = ga4kit.built_days(model, 'ga4kit_day') %}
    with
        ours as (
            select property_id, report_date, event_name, conversion_name, sum(sessions) as had_event, sum(converted_sessions) as converted
            from {{ model }} as tested
            where {{ days.replace('ga4kit_day', 'report_date') }}
            group by 1, 2, 3, 4
        ),
        theirs as (
            select property_id, session_date as report_date, count(*) as began, {{ ga4kit.count_if('key_events > 0') }} as had_key_event
            from {{ ga4kit.unstitched_sessions() }} as sessions
            where {{ days.replace('ga4kit_day', 'session_date') }}
            group by 1, 2
        )
    select *
    from ours
    left join theirs using (property_id, report_date)
    where not coalesce(converted <= had_event and had_event <= began and converted <= had_key_event, false)
    {% endcall %}
{% endtest %}
