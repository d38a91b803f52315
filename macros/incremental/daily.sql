{# Replaces the days whose inputs or logic changed. docs/architecture.md has the reasoning. #}
{% materialization ga4kit_daily, default %}
    {% set relation = this.incorporate(type='table') %}
    {% set progress = ga4kit.progress_of(relation) %}
    {% set day_column = ga4kit.meta('day_column') %}
    {% set was_there = ga4kit.existing(relation) %}
    {{ run_hooks(pre_hooks, inside_transaction=false) }}
    {{ run_hooks(pre_hooks, inside_transaction=true) }}

    {% do ga4kit.check_lineage_columns(compiled_code) %}
    {% do ga4kit.prepare_table(relation) %}
    {% do ga4kit.ensure_progress(progress, {'inputs': 'int'}) %}
    {% set logic = ga4kit.logic_hash(compiled_code) %}
    {% set header, work = ga4kit.plan_days(relation, day_column, logic) %}
    {% set setup = ga4kit.set_up_table(
        relation, header, logic, ga4kit.bind_days(compiled_code, day_column, []),
        inputs_changed=work and 'inputs' in header,
        invalidation='update ' ~ progress ~ ' set inputs = -1 where ' ~ ga4kit.any_day('day'),
    ) %}
    {% set work = ga4kit.plan_days(relation, day_column, logic)[1] if setup.is_invalidated else work %}

    {% do ga4kit.log_plan(work) %}
    {% for batch in work | batch(ga4kit.days_per_batch(compiled_code, work | length)) %}
        {% set version = ga4kit.next_version(header.version) %}
        {% do ga4kit.replace_rows(
            relation,
            setup.columns,
            ga4kit.replaced_rows(compiled_code, day_column, batch | map(attribute='day') | list),
            ga4kit.bind_days(compiled_code, day_column, batch | rejectattr('inputs', 'none') | map(attribute='day') | list),
            ga4kit.record_days(relation, day_column, batch, header, version),
        ) %}
        {% do header.update(version=version) %}
    {% endfor %}
    {% if setup.is_changed and not work %}{% do ga4kit.record_setup(relation, header) %}{% endif %}

    {% do ga4kit.note_written_days(relation, work | rejectattr('inputs', 'none') | map(attribute='day') | list, header.last_written) %}
    {% do ga4kit.finish(relation, was_there, setup.is_changed, work | length) %}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}

{# An empty day has version 0, so it does not disturb the days around it in a child. #}
{% macro record_days(relation, day_column, batch, header, version) %}
    {% set planned = [[ga4kit.no_day(), 0, 'false']] %}
    {% for row in batch %}
        {% do planned.append([ga4kit.date_literal(row.day), 'null' if row.inputs is none else row.inputs | int, row.reason == 'rows missing']) %}
    {% endfor %}
    merge into {{ ga4kit.progress_of(relation) }} as recorded
    using (
        select planned.*, coalesce(counted.row_count, 0) as row_count, counted.fingerprint
        from ({{ ga4kit.constant_rows({'day': 'date', 'inputs': 'int', 'was_damaged': 'bool'}, planned) }}) as planned
        left join (
            select
                written_row.{{ day_column }} as day,
                count(*) as row_count,
                {{ ga4kit.rows_fingerprint('written_row') if ga4kit.meta('skip_unchanged') else 'cast(null as string)' }} as fingerprint
            from {{ relation }} as written_row
            where {{ ga4kit.in_days('written_row.' ~ day_column, batch | map(attribute='day') | list) }}
            group by 1
        ) as counted on planned.day = counted.day
    ) as written
    on recorded.day = written.day
    {{ ga4kit.when_header(header, version) }}{{ ', inputs = ' ~ header.inputs if 'inputs' in header }}
    when matched and written.inputs is null then delete
    when matched then update set
        version = case
            when written.row_count = 0 then 0
            when written.fingerprint = recorded.fingerprint and not written.was_damaged then recorded.version
            else {{ version }}
        end,
        inputs = written.inputs,
        fingerprint = written.fingerprint,
        row_count = written.row_count,
        written_at = {{ ga4kit.run_started() }}
    when not matched and written.inputs is not null then
        insert (day, version, inputs, fingerprint, row_count, written_at)
        values (written.day, if(written.row_count = 0, 0, {{ version }}), written.inputs, written.fingerprint, written.row_count, {{ ga4kit.run_started() }})
{% endmacro %}
