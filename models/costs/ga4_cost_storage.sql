{{ ga4kit.view(enabled=ga4kit.cost_settings().storage) }}
{{ config(meta={"is_audit": true}) }}

-- A month is 730 hours. The usage of the billing model that a dataset does not have is 0.
select
    usage_date as cost_date,
    project_id,
    dataset,
    table_name,
    (active_logical_mib_seconds + active_physical_mib_seconds) / 1024 / 86400 as active_gib,
    (long_term_logical_mib_seconds + long_term_physical_mib_seconds) / 1024 / 86400 as long_term_gib,
    (
        {% for kind in ga4kit.storage_kinds() %}
            {{ "+" if not loop.first else "" }} {{ kind }}_mib_seconds * {{ ga4kit.price(kind ~ "_gib_month") }}
        {% endfor %}
    )
    / 1024
    / (730 * 3600) as cost,
    {{ ga4kit.literal(ga4kit.cost_settings().currency) }} as currency
from {{ ref("ga4kit", "ga4_cost_storage_usage") }}
where {{ ga4kit.any_day("usage_date") }}
