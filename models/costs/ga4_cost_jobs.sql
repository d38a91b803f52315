{{ ga4kit.audit_table("job_date", key=["project_id", "job_id"], overlap_days=3) }}
{% set dbt_comment = '/\\* \\{"app": "dbt"[^}]*"node_id": "([\\w.-]+)"' %}

with
    -- A script may have begun the day before its child jobs.
    jobs as (
        {% for view in ga4kit.information_schema_views("JOBS") %}
            select
                project_id,
                job_id,
                parent_job_id,
                {{ ga4kit.from_micros(ga4kit.to_micros("creation_time")) }} as created_at,
                state,
                job_type,
                statement_type,
                user_email,
                coalesce({{ ga4kit.extract("query", dbt_comment) }}, {{ ga4kit.job_label("node_id") }}) as dbt_node,
                {{ ga4kit.job_label("looker_studio_report_id") }} as looker_studio_report_id,
                {{ ga4kit.job_label("looker_studio_datasource_id") }} as looker_studio_datasource_id,
                reservation_id,
                cache_hit,
                error_result.reason as error_reason,
                total_bytes_processed,
                total_bytes_billed,
                total_slot_ms
            from {{ view }} as viewed
            where
                creation_time >= cast({{ ga4kit.add_days(ga4kit.first_audit_day(), -2) }} as timestamp)
                {{ "union all" if not loop.last else "" }}
        {% endfor %}
    ),

    scripts as (select * from jobs where statement_type = 'SCRIPT')

-- A script's row repeats the sums of its child jobs, so only they are kept. They take their origin from it.
select
    cast(jobs.created_at as date) as job_date,
    jobs.project_id,
    jobs.job_id,
    jobs.parent_job_id,
    jobs.created_at,
    jobs.statement_type,
    jobs.user_email,
    {% for column in ["dbt_node", "looker_studio_report_id", "looker_studio_datasource_id"] %}
        coalesce(scripts.{{ column }}, jobs.{{ column }}) as {{ column }},
    {% endfor %}
    jobs.reservation_id,
    coalesce(jobs.cache_hit, false) as is_cache_hit,
    jobs.error_reason,
    jobs.total_bytes_processed as bytes_processed,
    jobs.total_bytes_billed as bytes_billed,
    jobs.total_slot_ms as slot_ms
from jobs
left join scripts on jobs.project_id = scripts.project_id and jobs.parent_job_id = scripts.job_id
where
    cast(jobs.created_at as date) >= {{ ga4kit.first_audit_day() }}
    and jobs.state = 'DONE'
    and coalesce(jobs.job_type, 'QUERY') = 'QUERY'
    and coalesce(jobs.statement_type, '') != 'SCRIPT'
