{{ ga4kit.view() }}
{% set conversions = ref("ga4kit", "ga4_attribution_conversions") %}
{% set paths = ref("ga4kit", "ga4_attribution_stored_paths") %}
{% set details = [
    "conversion_name", "is_closing", "converted_at", "transaction_id", "user_id", "user_pseudo_id", "session_id", "revenue_usd",
] %}

with
    conversions as (select * from {{ conversions }} where {{ ga4kit.days_of(conversions, "conversion_date") }}),

    paths as (select * from {{ paths }} where {{ ga4kit.days_of(paths, "path_date") }} and conversion_id is not null),

    -- A reader's filter on the day reaches both sides of a union. BigQuery does not promise that of a join.
    parts as (
        select property_id, conversion_date, conversion_id, {{ details | join(", ") }}, null as touches
        from conversions
        union all
        select property_id, path_date, conversion_id, {% for _ in details %} null,{% endfor %} touches
        from paths
    )

select
    property_id,
    conversion_date,
    conversion_id,
    {% for column in details %} max({{ column }}) as {{ column }},{% endfor %}
    coalesce({{ ga4kit.first_known("touches", "1") }}, []) as touches
from parts
group by property_id, conversion_date, conversion_id
having count(parts.conversion_name) > 0
