{# Fails on each parameter that has a finding on a day that is still unchecked. #}
{% test no_pii(model, days) %}
    select event_name, scope, parameter, count(*) as days_with_findings
    from {{ days }}
    where {{ ga4kit.built_days(days, 'event_date') }} and array_length(pii) > 0
    group by 1, 2, 3
{% endtest %}
