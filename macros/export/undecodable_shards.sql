{# A Parquet file can have a valid footer and damaged pages. Only a full scan tells, by an error that names no file and
   that Jinja cannot catch. So after a load has failed, the hook scans its shards one by one, with each shard's
   fingerprint in `ga4_stored_events__undecodable` during its scan. A scan that fails leaves it there, and later runs
   leave that version of the shard out. #}
{% macro make_undecodable_table(store) %}{{ return(ga4kit.beside(store, 'undecodable')) }}{% endmacro %}

{% macro note_shards_being_read(shards) %}{% do ga4kit.run_memory('load').update(shards=shards) %}{% endmacro %}

{% macro isolate_undecodable_shard() %}
    {% if adapter.type() != 'duckdb' or ga4kit.module_enabled('sample') %}{{ return(none) }}{% endif %}
    {% for shard in ga4kit.run_memory('load').get('shards', []) %}
        {% set table, fingerprint = ga4kit.make_undecodable_table(ga4kit.store_relation()), ga4kit.literal(shard.fingerprint) %}
        {% set files = ga4kit.file_list(fromjson(shard.source)) %}
        {% if run_query('select file from glob(' ~ files ~ ')').rows | length == fromjson(shard.source) | length %}
            {% do ga4kit.ensure_table(table, ga4kit.constant_rows({'fingerprint': 'string'}, [])) %}
            {% do log('ga4kit: the load failed. Scanning ' ~ shard.name ~ '; if that fails too, the next run leaves this shard out.', info=true) %}
            {% do ga4kit.run_ddl('insert into ' ~ table ~ ' values (' ~ fingerprint ~ ')') %}
            {% do run_query('select max(hash(shard)) from read_parquet(' ~ files ~ ', union_by_name = true, hive_partitioning = false) as shard') %}
            {% do ga4kit.run_ddl('delete from ' ~ table ~ ' where fingerprint = ' ~ fingerprint) %}
        {% endif %}
    {% endfor %}
{% endmacro %}

{% macro list_undecodable_fingerprints() %}
    {% set table = ga4kit.existing(ga4kit.make_undecodable_table(ga4kit.store_relation())) %}
    {{ return(run_query('select fingerprint from ' ~ table).rows | map('first') | list if table else []) }}
{% endmacro %}
