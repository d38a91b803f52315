{# The query behind `ga4kit status`: a row per property and day that is stored or has a shard. It reads only metadata. #}
{% macro shard_status() %}
    {% if not execute %}{{ return('select 1') }}{% endif %}
    {% set store = ga4kit.store_relation() %}
    {% set blocked, faults = ga4kit.find_loads(store, true, none).blocked, [] %}
    {% for shard in blocked %}
        {% do faults.append([ga4kit.literal(shard.property_id), ga4kit.date_literal(shard.day), ga4kit.literal(ga4kit.describe_blocked_shard(shard))]) %}
    {% endfor %}
    select
        property_id,
        {{ ga4kit.property_name() }} as property_name,
        {{ ga4kit.property_timezone() }} as timezone,
        day,
        faults.fault,
        states.reason,
        states.export_kind,
        states.is_stored,
        states.is_listed,
        states.is_forgotten,
        -- Google may create a daily table anew when it restates it, so the first load knows best when the day came.
        coalesce(arrivals.created_at, if(states.export_kind = 'daily', states.created_at, null)) as arrived_micros
    from ({{ ga4kit.day_states(store, true, none, blocked) }}) as states
    full join (
        select property_id, day, min(fault) as fault
        from ({{ ga4kit.constant_rows({'property_id': 'string', 'day': 'date', 'fault': 'string'}, faults) }}) as blocked
        group by 1, 2
    ) as faults using (property_id, day)
    left join (
        select property_id, day, {{ ga4kit.to_micros('min(created_at)') }} as created_at
        from {{ ga4kit.ledger_of(store) }} as ledger
        where export_kind = 'daily'
        group by 1, 2
    ) as arrivals using (property_id, day)
    order by 1, 4
{% endmacro %}

{# For `dbt source freshness`: when the stalest property's export last changed, from metadata. #}
{% macro last_export_time() %}
    select min(modified_at)
    from (
        select max(modified_at) as modified_at
        from ({{ ga4kit.shard_macro('list_shards')(ga4kit.properties()) }}) as listed
        group by property_id
    ) as properties
{% endmacro %}
