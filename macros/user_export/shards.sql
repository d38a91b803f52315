{# One property's shards `<prefix>_YYYYMMDD`, or none if it has no such shard: their `shape`, a `query` of their rows
   with `ga4kit_day`, and their `versions`, in which an empty shard is left out so that it replaces no stored day. #}
{% macro open_user_shards(property, prefix) %}
    {{ return(adapter.dispatch('open_user_shards', 'ga4kit')(property, prefix, ga4kit.literal(property.id ~ '/' ~ prefix))) }}
{% endmacro %}

{% macro bigquery__open_user_shards(property, prefix, origin) %}
    {% set project = property.project or target.database %}
    {% set listing = 'from ' ~ ga4kit.quote(project) ~ '.' ~ ga4kit.quote(property.dataset) ~ ".__TABLES__ where regexp_contains(table_id, '^" ~ prefix ~ "_[0-9]{8}$')" %}
    {% set newest = run_query('select max(table_id) ' ~ listing).rows[0][0] %}
    {% if newest is none %}{{ return(none) }}{% endif %}
    {{ return({
        'shape': ga4kit.bigquery_shape(adapter.get_columns_in_relation(api.Relation.create(project, property.dataset, newest))),
        'query': "select *, safe.parse_date('%Y%m%d', _table_suffix) as ga4kit_day from " ~ ga4kit.quote(project ~ '.' ~ property.dataset ~ '.' ~ prefix ~ '_*'),
        'versions': "select safe.parse_date('%Y%m%d', substr(table_id, -8)), format('%d:%d', last_modified_time, row_count), " ~ origin ~ ' ' ~ listing ~ ' and row_count > 0',
    }) }}
{% endmacro %}

{% macro duckdb__open_user_shards(property, prefix, origin) %}
    {% set pattern = ga4kit.literal(ga4kit.unglobbed(property.path) ~ '/' ~ prefix ~ '_' ~ '[0-9]' * 8 ~ '*.parquet') %}
    {% set names = ga4kit.drop_unreadable_files(run_query('select file from glob(' ~ pattern ~ ')').rows | map('first') | list) %}
    {% set with_rows = 'select file_name from parquet_file_metadata(' ~ ga4kit.file_list(names) ~ ') where num_rows > 0 order by 1' %}
    {% set names = run_query(with_rows).rows | map('first') | list if names else [] %}
    {% if not names %}{{ return(none) }}{% endif %}
    {% set files = 'read_parquet(' ~ ga4kit.file_list(names) ~ ', union_by_name = true, hive_partitioning = false)' %}
    {% set day = "cast(try_strptime(regexp_extract(parse_filename(filename), '_([0-9]{8})(?:[-_.]?[0-9]+)?[.]parquet$', 1), '%Y%m%d') as date)" %}
    {{ return({
        'shape': ga4kit.duckdb_shape(files),
        'query': 'select *, ' ~ day ~ ' as ga4kit_day from ' ~ files,
        'versions': 'select ' ~ day ~ ", concat_ws(':', parse_filename(filename), size, epoch_us(last_modified)" ~ (', hash(content)' if '://' not in property.path) ~ '), '
            ~ origin ~ ' from read_blob(' ~ ga4kit.file_list(names) ~ ')',
    }) }}
{% endmacro %}
