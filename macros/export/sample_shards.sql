{# With var `ga4kit_sample`, each day of the model ga4_sample_export stands for a daily shard. #}
{% macro sample_export() %}{{ return(ga4kit.relation_of(graph.nodes['model.ga4kit.ga4_sample_export'])) }}{% endmacro %}

{% macro sample_location_of(property) %}{{ return('the sample seeds') }}{% endmacro %}

{% macro sample_list_shards(properties) %}
    select
        'sample' as property_id,
        '{{ ga4kit.sample_location_of(none) }}' as location,
        cast(strptime(event_date, '%Y%m%d') as date) as day,
        'daily' as export_kind,
        event_date as source,
        {{ ga4kit.rows_fingerprint('sample_row') }} as fingerprint,
        count(*) as shard_rows,
        cast(null as timestamp) as created_at,
        cast(null as timestamp) as modified_at,
        false as may_lag
    from {{ ga4kit.sample_export() }} as sample_row
    group by event_date
{% endmacro %}

{% macro sample_check_shards(shards) %}{% for shard in shards %}{% do shard.update(name='ga4_sample_export') %}{% endfor %}{% endmacro %}

{% macro sample_open_shards(shards) %}
    {% set query -%}
        select *, 'sample' as ga4kit_property, cast(strptime(event_date, '%Y%m%d') as date) as ga4kit_day, 'daily' as ga4kit_kind
        from {{ ga4kit.sample_export() }}
        where {{ ga4kit.is_one_of('event_date', shards | map(attribute='source')) }}
    {%- endset %}
    {{ return([{'shape': ga4kit.duckdb_shape(ga4kit.sample_export()), 'query': query}]) }}
{% endmacro %}

{% macro require_duckdb() %}
    {% if execute and adapter.type() != 'duckdb' %}{% do ga4kit.fail('the sample seeds build on DuckDB only. Remove var ga4kit_sample.') %}{% endif %}
{% endmacro %}
