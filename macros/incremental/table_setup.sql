{# Creates the table, or brings its columns, layout and options up to date. Its rows stay throughout.
   `empty_query` has the expected columns; `lasting_columns` must come through unchanged.
   Asking for the query's columns takes a job, so that is done only if the SQL, an input's set-up (`inputs_changed`) or
   the table itself differs from the header. The table is always inspected: a failed run or a restore may have altered it.
   `invalidation` is the statement that marks all days as stale. It runs before a column is added.
   Returns {is_changed, is_invalidated, columns}. #}
{% macro set_up_table(relation, header, logic, empty_query, inputs_changed=false, lasting_columns=[], invalidation=none) %}
    {% set is_new = ga4kit.existing(relation) is none %}
    {% if flags.EMPTY and not is_new %}{{ return({}) }}{% endif %}
    {% if is_new %}
        {% do ga4kit.run_ddl(ga4kit.create_empty(relation, empty_query)) %}
        {% do adapter.cache_added(relation) %}
    {% endif %}

    {% set columns, recorded = ga4kit.column_types(relation), header.setup %}
    {% set may_differ = not is_new and (inputs_changed or logic != recorded.logic) %}
    {% set setup = dict(
        recorded,
        format=ga4kit.stored_format(),
        logic=logic,
        columns=ga4kit.columns_hash(empty_query) if may_differ else none if is_new else recorded.get('columns'),
        table_columns=local_md5(tojson(columns)),
        layout=local_md5(tojson([config.get('partition_by'), config.get('cluster_by')], sort_keys=true)),
        options=local_md5(relation ~ ga4kit.set_options(relation) ~ model.description ~ model.columns.values() | map(attribute='description') | join),
    ) %}
    {% set is_unchanged = not is_new and setup == recorded %}
    {% if not is_unchanged %}{% do ga4kit.apply_options(relation) %}{% endif %}
    {% if not is_unchanged or ga4kit.is_retained(model) %}{% do ga4kit.clear_inherited_expirations(relation) %}{% endif %}
    {% if is_unchanged %}{{ return({'columns': columns}) }}{% endif %}

    {% set is_relaid = setup.layout != recorded.get('layout', setup.layout) %}
    {% set result = {'is_changed': true, 'columns': columns} %}
    {% if not is_new and (is_relaid or setup.columns != recorded.columns or setup.table_columns != recorded.table_columns) %}
        {% do result.update(ga4kit.migrate_table(relation, columns, empty_query, is_relaid, lasting_columns, invalidation)) %}
        {% do setup.update(table_columns=local_md5(tojson(result.columns))) %}
    {% endif %}
    {% do header.update(setup=setup) %}
    {{ return(result) }}
{% endmacro %}

{% macro columns_hash(empty_query) %}
    {% set columns = adapter.get_column_schema_from_query(empty_query ~ '\nlimit 0') %}
    {{ return(local_md5(columns | map(attribute='name') | join(',') ~ columns | map(attribute='dtype') | join(','))) }}
{% endmacro %}

{% macro meta(key) %}{{ return((config.get('meta') or {}).get(key)) }}{% endmacro %}

{# `if not exists`, so that a run which overlaps the first one cannot replace what that has written. #}
{% macro create_empty(relation, empty_query) %}
    {% set create = create_table_as(false, relation, empty_query ~ '\nlimit 0') %}
    {{ return(modules.re.sub('create\\s+(or replace\\s+)?table\\b', 'create table if not exists', create, count=1)) }}
{% endmacro %}

{% macro column_types(relation) %}{{ return(adapter.dispatch('column_types', 'ga4kit')(relation)) }}{% endmacro %}
{% macro bigquery__column_types(relation) %}
    {% set types = {} %}
    {% for column in adapter.get_columns_in_relation(relation) %}{% do types.update({column.name: column.data_type}) %}{% endfor %}
    {{ return(types) }}
{% endmacro %}
{# Quicker than the adapter's own query, which searches the whole catalog. #}
{% macro duckdb__column_types(relation) %}
    {{ return(dict(run_query('select column_name, column_type from (describe ' ~ relation ~ ')').rows | map('list'))) }}
{% endmacro %}

{# What each table materialization does first: it validates the model's settings, then clears what would be in the
   table's way, which is an interrupted swap or a view of the same name. #}
{% macro prepare_table(relation) %}
    {% do ga4kit.validate_no_expiration() %}
    {% do ga4kit.claim_location(relation) %}
    {% set previous = ga4kit.existing(ga4kit.beside(relation, 'previous')) %}
    {% if previous and ga4kit.existing(relation) is none %}
        {% do ga4kit.run_ddl('alter table ' ~ previous ~ ' rename to ' ~ ga4kit.quote(relation.identifier)) %}
        {% do adapter.cache_renamed(previous, relation) %}
    {% elif previous %}
        {% do adapter.drop_relation(previous) %}
    {% endif %}
    {% for found in [ga4kit.existing(relation), ga4kit.existing(ga4kit.progress_of(relation))] if found and not found.is_table %}
        {% do adapter.drop_relation(found) %}
    {% endfor %}
{% endmacro %}
