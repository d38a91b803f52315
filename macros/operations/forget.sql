{# The operations that remove data. Each only reports until it is given `dry_run: false`. It then notes the request
   beside ga4_stored_events, and the next `dbt build` carries it out there and in every table that follows. #}

{% macro ga4kit_forget_days(first_day, last_day, property_id=none, dry_run=true) %}
    {% do ga4kit.request_for_days('forget', first_day, last_day, property_id, dry_run) %}
{% endmacro %}

{% macro ga4kit_forget_property(property_id, dry_run=true) %}
    {% do ga4kit.request_for_days('forget', '0001-01-02', '9999-12-31', property_id, dry_run) %}
{% endmacro %}

{# Applies today's stripping and redaction to days whose shards have expired. That cannot be undone. #}
{% macro ga4kit_scrub_days(first_day, last_day, property_id=none, dry_run=true) %}
    {% do ga4kit.request_for_days('scrub', first_day, last_day, property_id, dry_run) %}
{% endmacro %}

{# Lets the shards of these days that look incomplete replace their stored days, once. #}
{% macro ga4kit_accept_shards(first_day, last_day, property_id=none, dry_run=true) %}
    {% set first, last = ga4kit.parse_day_range(first_day, last_day) %}
    {% set store = ga4kit.built_store() %}
    {% set properties, requests, changes = ga4kit.chosen_properties(store, property_id), [], [] %}
    {% for shard in ga4kit.find_loads(store, true, none).blocked if shard.can_be_accepted and first <= shard.day <= last and shard.property_id in properties %}
        {% do requests.append(['accept', shard.property_id, shard.day, shard.day, none]) %}
        {% do changes.append(shard.name ~ ', which ' ~ shard.fault) %}
    {% endfor %}
    {% if not requests %}{{ return(log('No shard from ' ~ first ~ ' to ' ~ last ~ ' is held back as incomplete.', info=true)) }}{% endif %}
    {% do ga4kit.request(store, requests, 'load ' ~ changes | join('; '), dry_run) %}
{% endmacro %}

{# With a user_id, the events with no user_id go too on every device on which it was seen. #}
{% macro ga4kit_forget_user(user_id=none, user_pseudo_id=none, property_id=none, dry_run=true) %}
    {% if (user_id is none) == (user_pseudo_id is none) or '' in (user_id, user_pseudo_id) %}
        {% do ga4kit.fail('ga4kit_forget_user needs either user_id or user_pseudo_id.') %}
    {% endif %}
    {% set column, id = ('user_pseudo_id', user_pseudo_id) if user_id is none else ('user_id', user_id) %}
    {% if id is not string %}{% do ga4kit.fail('put ' ~ column ~ ' in quotes: as a number, YAML may have changed its digits.') %}{% endif %}
    {% set store = ga4kit.built_store() %}
    {% set properties = [] %}
    {% for each in ga4kit.chosen_properties(store, property_id) %}{% do properties.append([ga4kit.literal(each)]) %}{% endfor %}
    {% set found %}
        with
            properties as ({{ ga4kit.constant_rows({'property_id': 'string'}, properties) }}),
            events as (
                select property_id, event_date, user_id, user_pseudo_id from {{ store }}
                where {{ ga4kit.any_day('event_date') }} and property_id in (select property_id from properties)
            ),
            devices as (
                select distinct property_id, user_pseudo_id from events where {{ column }} = {{ ga4kit.literal(id) }} and user_pseudo_id != ''
            ),
            days as (
                select property_id, event_date, count(*) as row_count
                from events
                left join devices using (property_id, user_pseudo_id)
                where (devices.property_id is not null and coalesce(events.user_id, '') = '') or events.{{ column }} = {{ ga4kit.literal(id) }}
                group by 1, 2
            )
        select 'user' as action, property_id, cast(null as date) as day, {{ ga4kit.id_hash(column, ga4kit.literal(id)) }} as id_hash, 0 as row_count from properties
        union all
        select 'device', property_id, null, {{ ga4kit.id_hash('user_pseudo_id', 'user_pseudo_id') }}, 0 from devices
        union all
        select 'rewrite', property_id, event_date, null, row_count from days
    {% endset %}
    {% set rows = run_query(found).rows %}
    {% set requests = [] %}
    {% for row in rows %}
        {% do requests.append([row.action, row.property_id, row.day, row.day, row.id_hash]) %}
    {% endfor %}
    {% set scope = rows | sum('row_count') | int ~ ' rows on ' ~ rows | selectattr('day') | list | length ~ ' days and '
        ~ rows | selectattr('action', 'equalto', 'device') | list | length ~ ' devices' %}
    {% do ga4kit.request(store, requests, 'erase ' ~ scope, dry_run) %}
{% endmacro %}
