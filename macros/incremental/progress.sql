{# Beside each table stands `<name>__progress`. Its (day, version) rows are all that a child needs to know of it.
   One more row, dated `no_day()`, is the header: the stored format, how the table was set up, and the last write. #}
{% macro progress_of(relation) %}{{ return(ga4kit.beside(relation, 'progress')) }}{% endmacro %}

{% macro beside(relation, suffix) %}
    {{ return(api.Relation.create(relation.database, relation.schema, relation.identifier ~ '__' ~ suffix, type='table')) }}
{% endmacro %}

{% macro existing(relation) %}{{ return(adapter.get_relation(relation.database, relation.schema, relation.identifier)) }}{% endmacro %}

{% macro stored_format() %}{{ return(1) }}{% endmacro %}

{% macro progress_shapes(further_columns) %}
    {{ return(dict({'day': 'date', 'version': 'int', 'fingerprint': 'string', 'row_count': 'int', 'written_at': 'timestamp'}, **further_columns)) }}
{% endmacro %}

{% macro ensure_progress(progress, further_columns) %}
    {% set shapes = ga4kit.progress_shapes(further_columns) %}
    {% set header = [ga4kit.no_day(), 0, ga4kit.literal(tojson({'format': ga4kit.stored_format()}))] %}
    {% do ga4kit.ensure_table(progress, ga4kit.constant_rows(shapes, [header + ['null'] * (shapes | length - 3)])) %}
{% endmacro %}

{% macro ensure_table(relation, query) %}
    {% if ga4kit.existing(relation) is none %}
        {% set encryption = ga4kit.render_encryption_option() %}
        {% set options = ' options (' ~ encryption ~ ')' if encryption else '' %}
        {% do ga4kit.run_ddl('create table if not exists ' ~ relation ~ options ~ ' as ' ~ query) %}
        {% do ga4kit.clear_expiration(relation) %}
        {% do adapter.cache_added(relation) %}
    {% endif %}
{% endmacro %}

{# Every table of state that can stand beside a model's table. The owner marker is last. #}
{% macro make_state_tables(relation, unique_id) %}
    {{ return([
        ga4kit.erasures_of(relation), ga4kit.make_checks_table(relation), ga4kit.make_undecodable_table(relation),
        ga4kit.progress_of(relation), ga4kit.make_owner_marker(relation, unique_id),
    ]) }}
{% endmacro %}

{# The header, and whether the table holds as many rows as `recorded_rows`, a query of one number, says it should. #}
{% macro header_query(relation, recorded_rows) %}
    {% set actual_rows = adapter.dispatch('row_count', 'ga4kit')(relation) if ga4kit.existing(relation) else 'select 0' %}
    select
        version,
        fingerprint,
        coalesce(({{ recorded_rows }}), 0) = coalesce(({{ actual_rows }}), 0) as is_whole,
        (select coalesce({{ ga4kit.to_micros('max(written_at)') }}, 0) from {{ ga4kit.progress_of(relation) }}) as last_written
    from {{ ga4kit.progress_of(relation) }}
    where day = {{ ga4kit.no_day() }}
{% endmacro %}

{% macro parse_header(relation, rows) %}
    {% if rows | length != 1 %}
        {% do ga4kit.fail(ga4kit.progress_of(relation) ~ ' was edited. Drop it; the next run writes it again and keeps all rows of ' ~ relation.identifier ~ '.') %}
    {% endif %}
    {% set setup = fromjson(rows[0].fingerprint) %}
    {% if setup.format > ga4kit.stored_format() %}
        {% do ga4kit.fail(
            relation ~ ' is stored in format ' ~ setup.format ~ ', and this version of ga4kit reads up to format '
            ~ ga4kit.stored_format() ~ '. Upgrade ga4kit. Nothing was changed.'
        ) %}
    {% endif %}
    {{ return({'version': rows[0].version | int, 'setup': setup, 'is_whole': rows[0].is_whole, 'last_written': rows[0].last_written | int}) }}
{% endmacro %}

{# Metadata on BigQuery: it reads no rows and needs no partition filter. #}
{% macro bigquery__row_count(relation) -%}
    select row_count from {{ ga4kit.quote(relation.database) }}.{{ ga4kit.quote(relation.schema) }}.__TABLES__ where table_id = {{ ga4kit.literal(relation.identifier) }}
{%- endmacro %}
{% macro duckdb__row_count(relation) %}select count(*) from {{ relation }}{% endmacro %}

{# Never repeats, so a child cannot take two writes for one. Forty bits leave room to add versions up. #}
{% macro next_version(previous) %}{{ return(local_md5(invocation_id ~ model.unique_id ~ previous)[:10] | int(base=16)) }}{% endmacro %}

{# The MERGE clause by which every write claims the header. Of two runs that overlap, the later fails and rolls back.
   DuckDB evaluates this for other clauses' rows too, and would raise a constant message while it plans. #}
{% macro when_header(header, version) -%}
    when matched and recorded.day = {{ ga4kit.no_day() }} then update set
        version = if(recorded.day = {{ ga4kit.no_day() }} and recorded.version != {{ header.version }}, error({{ ga4kit.literal(
            'ga4kit: another run wrote ' ~ model.name ~ ' at the same time, so this one stopped. Nothing is lost; run it again. Its version: '
        ) }} || cast(recorded.version as string)), {{ version }}),
        fingerprint = {{ ga4kit.literal(tojson(header.setup)) }}
{%- endmacro %}

{% macro record_setup(relation, header) %}
    {% do ga4kit.run_ddl(
        'update ' ~ ga4kit.progress_of(relation) ~ ' set fingerprint = ' ~ ga4kit.literal(tojson(header.setup)) ~ ' where day = ' ~ ga4kit.no_day()
    ) %}
{% endmacro %}
