{{ ga4kit.view() }}
{{ config(meta={"is_audit": true}) }}

with
    costs as (
        select cost_date, project_id, category, currency, cost
        from {{ ref("ga4kit", "ga4_cost_queries") }}
        {% if ga4kit.cost_settings().storage %}
            union all
            select cost_date, project_id, 'storage', currency, cost
            from {{ ref("ga4kit", "ga4_cost_storage") }}
        {% endif %}
    )

select cost_date, project_id, category, currency, {{ ga4kit.exact_sum("cost") }} as cost
from costs
group by 1, 2, 3, 4
