{{
    ga4kit.audit_table(
        "usage_date",
        key=["project_id", "dataset", "table_name"],
        overlap_days=7,
        enabled=ga4kit.cost_settings().storage,
    )
}}

{% for view in ga4kit.information_schema_views("TABLE_STORAGE_USAGE_TIMELINE") %}
    select
        usage_date,
        project_id,
        table_schema as dataset,
        table_name
        {% for kind in ga4kit.storage_kinds() %}
            , {{ ga4kit.int_sum("billable_" ~ kind ~ "_usage") }} as {{ kind }}_mib_seconds
        {% endfor %}
    from {{ view }} as viewed
    where usage_date >= {{ ga4kit.first_audit_day() }}
    group by 1, 2, 3, 4 {{ "union all" if not loop.last else "" }}
{% endfor %}
