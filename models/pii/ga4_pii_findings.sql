{{ ga4kit.view() }}
{% set days = ref("ga4kit", "ga4_parameter_days") %}

with
    days as (select * from {{ days }} where {{ ga4kit.any_day("event_date") }}),

    findings as (
        {{ ga4kit.select_elements("property_id, event_date, event_name, scope, parameter", "pii", "finding", "days") }}
    )

select
    property_id,
    event_name,
    scope,
    parameter,
    finding.pii_type,
    if({{ ga4kit.any_true("finding.is_by_value") }}, 'value', 'name') as found_by,
    {{ ga4kit.int_sum("finding.event_count") }} as event_count,
    min(event_date) as first_seen,
    max(event_date) as last_seen,
    count(*) as days_seen
from findings
group by 1, 2, 3, 4, 5
