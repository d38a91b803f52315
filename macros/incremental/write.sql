{# Replaces the rows that pass `replaced` with those of `query`, and runs `record`, all or nothing.
   In `replaced`, the table is called `stored`. `whole_days` are among the replaced, and `query` does not read them. #}
{% macro replace_rows(relation, columns, replaced, query, record, whole_days=[]) %}
    {% set names = [] %}
    {% for column in columns %}{% do names.append(ga4kit.quote(column)) %}{% endfor %}
    {% set sql %}
        {{ config.get('sql_header') or '' }}
        {{ adapter.dispatch('replace_rows', 'ga4kit')(relation, names, replaced, query, record, whole_days) }}
    {% endset %}
    {% call statement('main') %}{{ sql }}{% endcall %}
    {% do adapter.commit() %}
{% endmacro %}

{# A MERGE pays for the partitions that it replaces. Deleting them whole beforehand costs at most that, and often nothing. #}
{% macro bigquery__replace_rows(relation, names, replaced, query, record, whole_days) %}
    begin transaction;
    {% if whole_days %}delete from {{ relation }} where {{ ga4kit.in_days(ga4kit.meta('day_column'), whole_days) }};{% endif %}
    merge into {{ relation }} as stored
    using (
        {{ query }}
    ) as fresh
    on false
    when not matched by source and {{ replaced }} then delete
    when not matched then insert ({{ names | join(', ') }}) values (fresh.{{ names | join(', fresh.') }});
    {{ record }};
    commit transaction;
{% endmacro %}

{# DuckDB runs `merge ... on false` as a nested loop over old and new rows, so here it is two statements of dbt's
   transaction. The query may read the table itself: it goes first, and the rows that were there before go after. #}
{% macro duckdb__replace_rows(relation, names, replaced, query, record, whole_days) %}
    set variable ga4kit_last_row = (select max(rowid) from {{ relation }});
    insert into {{ relation }} ({{ names | join(', ') }})
    select {{ names | join(', ') }} from (
        {{ query }}
    ) as fresh;
    delete from {{ relation }} as stored where {{ replaced }} and stored.rowid <= getvariable('ga4kit_last_row');
    {{ record }};
{% endmacro %}

{% macro run_ddl(sql) %}
    {% call statement('ga4kit_ddl') %}{{ sql }}{% endcall %}
    {% do adapter.commit() %}
{% endmacro %}

{# dbt opens a transaction on DuckDB, and none on BigQuery. #}
{% macro run_transaction(statements) %}
    {% do ga4kit.run_ddl('begin transaction;\n' ~ statements ~ '\ncommit transaction;' if adapter.type() == 'bigquery' else statements) %}
{% endmacro %}

{# What every materialization does last. A write has left its own result, with BigQuery's bytes billed. #}
{% macro finish(relation, was_there, is_set_up_anew, has_written) %}
    {% if not has_written %}{% call noop_statement('main', 'up to date') %}-- up to date{% endcall %}{% endif %}
    {{ run_hooks(post_hooks, inside_transaction=true) }}
    {% do ga4kit.apply_access(relation, was_there) %}
    {% if is_set_up_anew %}{% do ga4kit.persist_descriptions(relation) %}{% endif %}
    {% do adapter.dispatch('commit_if_open', 'ga4kit')() %}
    {{ run_hooks(post_hooks, inside_transaction=false) }}
{% endmacro %}

{% macro bigquery__commit_if_open() %}{% endmacro %}
{% macro duckdb__commit_if_open() %}{% do ga4kit.run_ddl('select 1') %}{% endmacro %}
