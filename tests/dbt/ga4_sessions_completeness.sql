-- One row for each run of days that a property lacks, between two days that it has.
{% set check = ga4kit.session_check("completeness") %}
{% set day = ga4kit.day_number("event_date") %}

with
    days as ({{ ga4kit.days_with_sessions(ref("ga4kit", "ga4_stored_sessions"), check.min_rows) }}),

    gaps as (
        select
            property_id,
            event_date as resumed_on,
            {{ day }} - lag({{ day }}) over (partition by property_id order by event_date) - 1 as missing_days,
            max({{ day }}) over (partition by property_id) - {{ day }} as days_since
        from days
    )

select property_id, resumed_on, missing_days
from gaps
where missing_days > 0 {% if check.within_days is not none %} and days_since < {{ check.within_days }} {% endif %}
