-- One row for each property whose newest sessions are too old. The sample's dates are fixed, so it is spared.
{% set check = ga4kit.session_check("timeliness", enabled=not ga4kit.module_enabled("sample")) %}
{% set ids = [] %}
{% for property in ga4kit.properties() %} {% do ids.append([ga4kit.literal(property.id)]) %} {% endfor %}

with
    properties as ({{ ga4kit.constant_rows({"property_id": "string"}, ids) }}),

    days as ({{ ga4kit.days_with_sessions(ref("ga4kit", "ga4_stored_sessions")) }}),

    newest as (select property_id, max(event_date) as newest_date from days group by 1)

select property_id, newest.newest_date
from properties
left join newest using (property_id)
where
    not coalesce(newest.newest_date >= {{ ga4kit.days_ago(check.max_age_days) }}, false)
    and not {{ flags.EMPTY or false }}
