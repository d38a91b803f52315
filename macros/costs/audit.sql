{# A table that keeps what its source forgets. Each run reads the source from `overlap_days` before the newest stored
   day, updates the rows whose `key` it has and adds the others. No run deletes a row. #}
{% macro audit_table(day_column, key, overlap_days, enabled=true) %}
    {% do config(
        materialized='ga4kit_audit',
        enabled=enabled and ga4kit.own_module_enabled(),
        partition_by={'field': day_column, 'data_type': 'date'},
        meta={'is_audit': true, 'day_column': day_column, 'key': key, 'overlap_days': overlap_days},
    ) %}
    {% do ga4kit.validate_materialization('ga4kit_audit') %}
{% endmacro %}

{# The first day to read. A run puts a later literal in its place. #}
{% macro first_audit_day() %}/*first_audit_day*/{{ ga4kit.date_literal(ga4kit.cost_settings().start_date) }}{% endmacro %}

{% materialization ga4kit_audit, default %}
    {% set relation = this.incorporate(type='table') %}
    {% set day_column = ga4kit.meta('day_column') %}
    {% set was_there = ga4kit.existing(relation) %}
    {{ run_hooks(pre_hooks, inside_transaction=false) }}
    {{ run_hooks(pre_hooks, inside_transaction=true) }}

    {% do ga4kit.prepare_table(relation) %}
    {% do ga4kit.ensure_progress(ga4kit.progress_of(relation), {}) %}
    {% set header = ga4kit.parse_header(relation, run_query(ga4kit.header_query(relation, 'select 0')).rows) %}
    {% set logic = ga4kit.logic_hash(compiled_code) %}
    {# New logic may name a further project, whose past is then wanted too. #}
    {% set reads_all = not was_there or should_full_refresh() or logic != header.setup.logic %}
    {% set no_rows = 'select * from (\n' ~ compiled_code ~ '\n) as model_rows where ' ~ ga4kit.in_days(day_column, []) %}
    {% set setup = ga4kit.set_up_table(relation, header, logic, no_rows) %}

    {% if not flags.EMPTY %}
        {% set newest = none if reads_all else
            run_query('select max(' ~ day_column ~ ') from ' ~ relation ~ ' where ' ~ ga4kit.any_day(day_column)).rows[0][0] %}
        {% set start = ga4kit.cost_settings().start_date %}
        {% set first_day = ga4kit.date_literal([newest - modules.datetime.timedelta(ga4kit.meta('overlap_days')), start] | max if newest else start) %}
        {% set columns = setup.columns | list %}
        {% call statement('main') %}
            merge into {{ relation }} as stored
            using (
                {{ compiled_code.replace(ga4kit.first_audit_day(), first_day) }}
            ) as fresh
            on stored.{{ day_column }} >= {{ first_day }}
                {%- for column in [day_column] + ga4kit.meta('key') %} and stored.{{ column }} = fresh.{{ column }}{% endfor %}
            when matched then update set {% for column in columns %}{{ column }} = fresh.{{ column }}{{ ', ' if not loop.last }}{% endfor %}
            when not matched then insert ({{ columns | join(', ') }}) values (fresh.{{ columns | join(', fresh.') }})
        {% endcall %}
        {% do adapter.commit() %}
        {% if setup.is_changed %}{% do ga4kit.record_setup(relation, header) %}{% endif %}
    {% endif %}

    {% do ga4kit.finish(relation, was_there, setup.is_changed, not flags.EMPTY) %}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}
