{# Where shards come from. Each place has the same macros:
   location_of(property)    the place, as the ledger and messages name it
   list_shards(properties)  a query of `listed_shapes()`, from metadata alone
   check_shards(shards)     gives each shard its `name`, and its `fault` if it cannot be read or else its `shard_rows`
   open_shards(shards)      one {shape, query} for each schema among them; the query has the shards' columns and
                            ga4kit_property, ga4kit_day and ga4kit_kind. #}
{% macro shard_macro(name) %}
    {{ return(ga4kit[('sample_' if ga4kit.module_enabled('sample') else adapter.type() ~ '__') ~ name]) }}
{% endmacro %}

{% macro listed_shapes() %}
    {{ return({
        'property_id': 'string', 'location': 'string', 'day': 'date', 'export_kind': 'string', 'source': 'string',
        'fingerprint': 'string', 'shard_rows': 'int', 'created_at': 'timestamp', 'modified_at': 'timestamp', 'may_lag': 'bool',
    }) }}
{% endmacro %}

{% macro kind_in(name) %}coalesce({{ ga4kit.extract(name, '^events_(intraday|fresh)_') }}, 'daily'){% endmacro %}
{% macro kind_rank(kind) %}case {{ kind }} when 'daily' then 1 when 'fresh' then 2 when 'intraday' then 3 else 4 end{% endmacro %}

{# Why a table of this shape cannot be loaded, or none. #}
{% macro find_schema_fault(shape) %}
    {% set lacking = ['event_name', 'event_timestamp', 'event_params'] | reject('in', shape) | list %}
    {% if lacking %}{{ return('is no GA4 export: it lacks ' ~ lacking | join(', ')) }}{% endif %}
    {{ return('is no GA4 export: its event_params is not an array (`ga4kit import` converts it)' if shape.event_params is string else none) }}
{% endmacro %}

{# The shards' rows as `exported_shapes()`, whatever schema each has. #}
{% macro read_shards(shards) %}
    {% set schema = ga4kit.export_columns() %}
    {% for source in ga4kit.shard_macro('open_shards')(shards) %}
        select
            shard.ga4kit_property as property_id,
            shard.ga4kit_day as event_date,
            shard.ga4kit_kind as export_kind,
            {%- for name, shape in schema.items() %}
            {{ ga4kit.conform('shard.' ~ ga4kit.quote(name), source.shape.get(name), shape) }} as {{ name }},
            {%- endfor %}
            {{ ga4kit.extra_fields(source.shape, schema) }} as extra_fields
        from ({{ source.query }}) as shard
        {{ 'union all' if not loop.last }}
    {% endfor %}
{% endmacro %}

{# The export's own `event_date` text gives way to the shard's day. #}
{% macro export_columns() %}
    {% set schema = fromyaml(ga4kit.export_schema()) %}
    {% do schema.pop('event_date') %}
    {{ return(schema) }}
{% endmacro %}

{% macro exported_shapes() %}
    {{ return(dict(
        dict({'property_id': 'string', 'event_date': 'date', 'export_kind': 'string'}, **ga4kit.export_columns()),
        extra_fields=[{'field': 'string', 'value': 'string'}],
    )) }}
{% endmacro %}
