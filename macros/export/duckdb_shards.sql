{# A shard is one Parquet file, or numbered parts. Its fingerprint is `<names, sizes and times>/<file count>/<content>`. #}
{% macro duckdb__list_shards(properties) %}
    {% set files %}
    {% for property in properties %}
        {% if not property.path %}
            {% do ga4kit.fail('property ' ~ property.id ~ ' of ga4kit_properties needs `path`, its folder of Parquet shards, on DuckDB.') %}
        {% elif properties | selectattr('path', 'equalto', property.path) | list | length > 1 %}
            {% do ga4kit.fail('two properties of ga4kit_properties have the path ' ~ property.path ~ '. Each needs a folder of its own.') %}
        {% endif %}
        select
            {{ ga4kit.literal(property.id) }} as property_id,
            {{ ga4kit.literal(property.path) }} as location,
            filename, size, last_modified,
            parse_filename(filename) as name,
            {{ ga4kit.kind_in('name') }} as export_kind,
            cast(try_strptime(regexp_extract(name, '^events_(?:intraday_|fresh_)?([0-9]{8})(?:[-_.]?[0-9]+)?\.parquet$', 1), '%Y%m%d') as date) as day
        from read_blob({{ ga4kit.literal(ga4kit.unglobbed(property.path) ~ '/events_*.parquet') }})
        {{ 'union all' if not loop.last }}
    {% endfor %}
    {% endset %}
    select
        property_id,
        location,
        day,
        export_kind,
        cast(to_json(list(filename order by filename)) as string) as source,
        concat_ws(
            '/', md5(string_agg(concat_ws(':', name, size, epoch_us(last_modified)), ',' order by name)), count(*), coalesce(sum(content_hash) || ';', '')
        ) as fingerprint,
        cast(null as int64) as shard_rows,
        make_timestamp(min(epoch_us(last_modified))) as created_at,
        make_timestamp(max(epoch_us(last_modified))) as modified_at,
        false as may_lag
    from ({{ files }}) as files
    left join ({{ ga4kit.hash_newest_files(files) }}) as contents using (filename)
    where day is not null
    group by property_id, location, day, export_kind
{% endmacro %}

{# A query of (filename, content_hash). A file can be rewritten with its size and time unchanged, and only its content
   tells. That is read for the newest days, up to 256 MB of local files, so that a run's time does not grow with history. #}
{% macro hash_newest_files(files) %}
    {% set query %}
        select distinct filename from ({{ files }})
        where day is not null and not contains(filename, '://')
        qualify sum(size) over (order by day desc) - sum(size) over (partition by day) < 256e6
    {% endset %}
    {% set newest = run_query(query).rows | map('first') | list if execute else [] %}
    {% if not newest %}{{ return(ga4kit.constant_rows({'filename': 'string', 'content_hash': 'int'}, [])) }}{% endif %}
    select filename, hash(content) as content_hash from read_blob({{ ga4kit.file_list(newest) }})
{% endmacro %}

{% macro duckdb__location_of(property) %}{{ return(property.path | string) }}{% endmacro %}

{% macro shards_by_file(shards) %}
    {% set by_file = {} %}
    {% for shard in shards %}{% for file in fromjson(shard.source) %}{% do by_file.update({file: shard}) %}{% endfor %}{% endfor %}
    {{ return(by_file) }}
{% endmacro %}

{% macro duckdb__check_shards(shards) %}
    {% set by_file, undecodable = ga4kit.shards_by_file(shards), ga4kit.list_undecodable_fingerprints() %}
    {% for shard in shards %}
        {% do shard.update(name=fromjson(shard.source)[0], shard_rows=0, lacks_parts=ga4kit.lacks_parts(shard)) %}
        {% if shard.fingerprint in undecodable %}{% do shard.update(fault='has damaged data') %}{% endif %}
    {% endfor %}
    {% for file in ga4kit.find_unreadable_files(by_file) %}{% do by_file[file].update(name=file, fault='is cut short or is not Parquet') %}{% endfor %}

    {% for shape, rows in ga4kit.group_files_by_schema(ga4kit.shards_by_file(shards | rejectattr('fault'))) %}
        {% set fault = ga4kit.find_schema_fault(shape) %}
        {% for row in rows %}
            {% set shard = by_file[row.file_name] %}
            {% do shard.update({'name': row.file_name, 'fault': fault} if fault else {'shard_rows': shard.shard_rows + row.num_rows | int}) %}
        {% endfor %}
    {% endfor %}
{% endmacro %}

{# True if the part numbers have a gap, or if files have gone since the last load and none was written. #}
{% macro lacks_parts(shard) %}
    {% set files, numbers = fromjson(shard.source), [] %}
    {% for file in files %}{% do numbers.extend(modules.re.findall('_[0-9]{8}[-_.]?([0-9]+)[.]parquet$', file) | map('int')) %}{% endfor %}
    {% set stored_count = (shard.stored_fingerprint or '').split('/')[1] | default(0) | int %}
    {{ return((numbers and numbers | max > numbers | length - (0 in numbers)) or (files | length < stored_count and shard.modified_at <= shard.stored_modified_at)) }}
{% endmacro %}

{# A list of [shape, rows], where a row has a `file_name` and its `num_rows`. #}
{% macro group_files_by_schema(files) %}
    {% set query %}
        select file_name, num_rows, schema
        from parquet_file_metadata({{ ga4kit.file_list(files) }})
        join (
            select file_name, md5(string_agg(concat_ws(' ', name, type, converted_type, logical_type, num_children))) as schema
            from parquet_schema({{ ga4kit.file_list(files) }})
            group by file_name
        ) using (file_name)
        order by file_name
    {% endset %}
    {% set groups, shapes = [], ga4kit.run_memory('parquet_shapes') %}
    {% for schema, rows in (run_query(query).rows if files else []) | groupby('schema') %}
        {% set first_file = 'read_parquet(' ~ ga4kit.file_list([rows[0].file_name]) ~ ', hive_partitioning = false)' %}
        {% if schema not in shapes %}{% do shapes.update({schema: ga4kit.duckdb_shape(first_file)}) %}{% endif %}
        {% do groups.append([shapes[schema], rows]) %}
    {% endfor %}
    {{ return(groups) }}
{% endmacro %}

{% macro duckdb__open_shards(shards) %}
    {% set by_file, sources = ga4kit.shards_by_file(shards), [] %}
    {% for shape, rows in ga4kit.group_files_by_schema(by_file) %}
        {% set labels = {'property': [], 'day': [], 'kind': []} %}
        {% for row in rows %}
            {% set shard = by_file[row.file_name] %}
            {% do labels.property.append(ga4kit.literal(shard.property_id)) %}
            {% do labels.day.append(ga4kit.date_literal(shard.day)) %}
            {% do labels.kind.append(ga4kit.literal(shard.export_kind)) %}
        {% endfor %}
        {% set query -%}
            select *{% for label, values in labels.items() %}, [{{ values | join(', ') }}][cast(file_index as int64) + 1] as ga4kit_{{ label }}{% endfor %}
            from read_parquet({{ ga4kit.file_list(rows | map(attribute='file_name')) }}, hive_partitioning = false)
        {%- endset %}
        {% do sources.append({'shape': shape, 'query': query}) %}
    {% endfor %}
    {{ return(sources) }}
{% endmacro %}
