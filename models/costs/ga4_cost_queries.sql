{{ ga4kit.view() }}
{{ config(meta={"is_audit": true}) }}

with
    used as (
        select
            job_date as cost_date,
            project_id,
            case
                when dbt_node is not null
                then 'dbt'
                when coalesce(looker_studio_report_id, looker_studio_datasource_id) is not null
                then 'looker_studio'
                else 'other'
            end as category,
            user_email,
            dbt_node,
            looker_studio_report_id,
            looker_studio_datasource_id,
            count(*) as jobs,
            -- In a reservation, slots are paid for and bytes are not.
            {{ ga4kit.int_sum("if(reservation_id is null, bytes_billed, 0)") }} as bytes_billed,
            {{ ga4kit.int_sum("if(reservation_id is null, 0, slot_ms)") }} as reserved_slot_ms
        from {{ ref("ga4kit", "ga4_cost_jobs") }}
        where {{ ga4kit.any_day("job_date") }}
        group by 1, 2, 3, 4, 5, 6, 7
    )

select
    *,
    {{ ga4kit.extract("dbt_node", "^model\\.[^.]+\\.(.+)$") }} as dbt_model,
    bytes_billed / pow(1024, 4) * {{ ga4kit.price("tib") }}
    + reserved_slot_ms / 3600000 * {{ ga4kit.price("slot_hour") }} as cost,
    {{ ga4kit.literal(ga4kit.cost_settings().currency) }} as currency
from used
