{# Shards are read by name. A wildcard would take its schema from the newest table, and match backups and views too. #}
{% macro bigquery__list_shards(properties) %}
    {% for property in properties %}
        {% set project, dataset = property.project or target.database, property.dataset %}
        {% if not dataset %}
            {% do ga4kit.fail('property ' ~ property.id ~ ' of ga4kit_properties needs `dataset`, such as analytics_' ~ property.id ~ ', on BigQuery.') %}
        {% endif %}
        {% set prefix = ga4kit.quote(project) ~ '.' ~ ga4kit.quote(dataset) ~ '.' %}
        {% set day = "safe.parse_date('%Y%m%d', substr(table_id, -8))" %}
        select
            {{ ga4kit.literal(property.id) }} as property_id,
            {{ ga4kit.literal(ga4kit.bigquery__location_of(property)) }} as location,
            {{ day }} as day,
            {{ ga4kit.kind_in('table_id') }} as export_kind,
            table_id as source,
            format('%d:%d:%d', last_modified_time, row_count, size_bytes) as fingerprint,
            -- Rows in the streaming buffer are not counted yet.
            if(starts_with(table_id, 'events_intraday_'), null, row_count) as shard_rows,
            timestamp_millis(creation_time) as created_at,
            timestamp_millis(last_modified_time) as modified_at,
            starts_with(table_id, 'events_intraday_') as may_lag
        from {{ prefix }}__TABLES__
        where type = 1 and regexp_contains(table_id, '^events_(?:intraday_|fresh_)?[0-9]{8}$') and {{ day }} is not null
        {{ 'union all' if not loop.last }}
    {% endfor %}
{% endmacro %}

{% macro bigquery__location_of(property) %}{{ return((property.project or target.database) ~ '.' ~ property.dataset) }}{% endmacro %}

{% macro make_shard_table(shard) %}
    {% set project, dataset = shard.location.rsplit('.', 1) %}
    {{ return(api.Relation.create(project, dataset, shard.source)) }}
{% endmacro %}

{# Each table's schema takes a call of the API, once a run. None if the table is gone. #}
{% macro describe_bigquery_shard(table) %}
    {% set cache = ga4kit.run_memory('shard_schemas') %}
    {% if table.render() not in cache %}
        {% set columns = adapter.get_columns_in_relation(table) %}
        {% set key = columns | map(attribute='name') | join(',') ~ columns | map(attribute='data_type') | join(',') %}
        {% if key not in cache %}{% do cache.update({key: {'key': local_md5(key), 'shape': ga4kit.bigquery_shape(columns)}}) %}{% endif %}
        {% do cache.update({table.render(): cache[key] if columns else none}) %}
    {% endif %}
    {{ return(cache[table.render()]) }}
{% endmacro %}

{% macro bigquery__check_shards(shards) %}
    {% for shard in shards %}
        {% set table = ga4kit.make_shard_table(shard) %}
        {% set schema = ga4kit.describe_bigquery_shard(table) %}
        {% do shard.update(name=table.render(), fault=ga4kit.find_schema_fault(schema.shape) if schema else 'was deleted after the shards were listed') %}
        {% if shard.shard_rows is none and not shard.fault %}
            {# A stream's metadata is a lower bound. Counting reads no column, but takes a job. #}
            {% set row_count = shard.fingerprint.split(':')[1] | int %}
            {% set is_short = ga4kit.is_fraction_of_stored_day(row_count, shard.stored_rows) %}
            {% do shard.update(counted_rows=run_query('select count(*) from ' ~ table).rows[0][0] if is_short else row_count) %}
        {% endif %}
    {% endfor %}
{% endmacro %}

{% macro bigquery__open_shards(shards) %}
    {% set sources = {} %}
    {% for shard in shards %}
        {% set table = ga4kit.make_shard_table(shard) %}
        {% set schema = ga4kit.describe_bigquery_shard(table) %}
        {% do sources.setdefault(schema.key, {'shape': schema.shape, 'selects': []}).selects.append(
            'select *, ' ~ ga4kit.literal(shard.property_id) ~ ' as ga4kit_property, ' ~ ga4kit.date_literal(shard.day) ~ ' as ga4kit_day, '
            ~ ga4kit.literal(shard.export_kind) ~ ' as ga4kit_kind from ' ~ table
        ) %}
    {% endfor %}
    {% for source in sources.values() %}{% do source.update(query=source.selects | join('\nunion all\n')) %}{% endfor %}
    {{ return(sources.values() | list) }}
{% endmacro %}

{% macro bigquery_shape(columns) %}
    {% set scalars = {'STRING': 'string', 'INT64': 'int', 'INTEGER': 'int', 'FLOAT64': 'float', 'FLOAT': 'float', 'BOOL': 'bool', 'BOOLEAN': 'bool'} %}
    {% set shapes = {} %}
    {% for column in columns %}
        {% set shape = ga4kit.bigquery_shape(column.fields) if column.fields else scalars.get(column.dtype | upper, 'other') %}
        {% do shapes.update({column.name | lower: [shape] if column.mode == 'REPEATED' else shape}) %}
    {% endfor %}
    {{ return(shapes) }}
{% endmacro %}
