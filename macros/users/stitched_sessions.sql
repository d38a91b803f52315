{# A query of session_date, session_id, these `columns` and `stitched_ids.<id>`, as the lineage point `sessions` has them.
   ga4_sessions is a join, and BigQuery does not promise that a filter on the day prunes both of its sides. Of a union it does. #}
{% macro stitched_sessions(id, columns=[], before=0) %}
    {% set sessions, stitched = ga4kit.unstitched_sessions(), ref('ga4kit', 'ga4_stitched_ids') %}
    {% set names = ['session_date', 'session_id'] %}
    {% for column in columns | unique if column not in names %}{% do names.append(ga4kit.quote(column)) %}{% endfor %}
    {% set in_days = ga4kit.days_of(sessions, 'session_date', before=before) ~ ' and ' ~ ga4kit.any_day('session_date') %}
    {% if ga4kit.custom_model('sessions') %}
        select {{ names | join(', ') }}, stitched_ids from {{ sessions }} where {{ in_days }}
    {% else %}
        select
            {{ names | join(', ') }},
            {{ ga4kit.struct({id: 'coalesce(_own_id, max(_stitched_id) over (partition by session_date, session_id))'}) }} as stitched_ids
        from (
            select {{ names | join(', ') }}, {{ ga4kit.quote(id) }} as _own_id, null as _stitched_id from {{ sessions }} where {{ in_days }}
            union all
            select session_date, session_id, {{ 'null, ' * (names | length - 1) }}{{ ga4kit.quote(id) }} from {{ stitched }}
            where
                {{ ga4kit.days_of(stitched, 'session_date', before=before) }} and {{ ga4kit.any_day('session_date') }}
                and {{ ga4kit.quote(id) }} is not null
        ) as both_tables
        qualify _stitched_id is null
    {% endif %}
{% endmacro %}
