{# Returns {header, loads, blocked, waiting_days, states}: the days to load in this run, newest first, and the shards
   that are left out. It stops the run on a setting that contradicts the store. One query also fetches the ledger's
   header and the state of the checks, since each further one is a BigQuery job. #}
{% macro plan_loads(store, logic) %}
    {% if flags.EMPTY %}{{ return({'header': ga4kit.read_store_header(store), 'loads': []}) }}{% endif %}
    {% set max_days, checks = ga4kit.count_var('ga4kit_max_days_per_run'), ga4kit.existing(ga4kit.make_checks_table(store)) %}
    {% set state_columns = {'header_json': ga4kit.select_rows_as_json(ga4kit.select_store_header(store))} %}
    {% if checks %}{% do state_columns.update(checks_json=ga4kit.select_rows_as_json('select * from ' ~ checks)) %}{% endif %}
    {% set plan = ga4kit.find_loads(store, true, logic, max_days, state_columns) %}

    {% set header = ga4kit.parse_header(store, fromjson(plan.states[0].header_json or '[]')) if plan.states else ga4kit.read_store_header(store) %}
    {% if checks and plan.states %}{% do ga4kit.cache_check_states(fromjson(plan.states[0].checks_json or '[]')) %}{% endif %}
    {% set plan = dict(plan if header.is_whole else ga4kit.find_loads(store, false, logic, max_days), header=header) %}
    {% do ga4kit.validate_property_ids(plan.states) %}
    {% do ga4kit.validate_locations(plan) %}
    {{ return(plan) }}
{% endmacro %}

{# A blocked shard is planned as if it were absent, so that its day falls back on the stored rows or on a lesser shard.
   Each further round blocks at least one more shard. #}
{% macro find_loads(store, is_whole, logic, max_days=none, further_columns={}) %}
    {% set blocked, usable = [], {} %}
    {% for _ in range(100000) %}
        {# Each property's newest listed day and newest stored day come along even if they are up to date. #}
        {% set query %}
            select *{% for name, value in further_columns.items() %}, {{ value }} as {{ name }}{% endfor %}
            from ({{ ga4kit.day_states(store, is_whole, logic, blocked) }}) as states
            where true
            qualify reason is not null
                or row_number() over (partition by property_id order by is_listed desc, day desc) = 1
                or row_number() over (partition by property_id order by (is_stored and not is_forgotten) desc, day desc) = 1
            order by day desc, property_id
        {% endset %}
        {% set states = run_query(query).rows %}
        {% set days = states | selectattr('reason') | map(attribute='day') | unique | list %}
        {% set chosen, loads, unchecked = days[:max_days], [], [] %}
        {% for state in states if state.reason and state.day >= chosen[-1] %}
            {% set load = dict(state.items()) %}
            {% do loads.append(usable.get(load.shard_key, load)) %}
            {% if load.source and load.shard_key not in usable %}{% do unchecked.append(load) %}{% endif %}
        {% endfor %}

        {% do ga4kit.inspect_shards(unchecked) %}
        {% for shard in unchecked | rejectattr('fault') %}{% do usable.update({shard.shard_key: shard}) %}{% endfor %}
        {% if not unchecked | selectattr('fault') | list %}
            {{ return({'loads': loads, 'blocked': blocked, 'waiting_days': days | length - chosen | length, 'states': states}) }}
        {% endif %}
        {% do blocked.extend(unchecked | selectattr('fault')) %}
    {% endfor %}
{% endmacro %}

{# A location that has never held a shard is a wrong setting. One that used to has only seen them expire. #}
{% macro validate_locations(plan) %}
    {% if plan.blocked and not plan.states %}
        {% do ga4kit.fail('no shard can be loaded. ' ~ ga4kit.describe_blocked_shard(plan.blocked[0]) ~ ' Nothing was changed.') %}
    {% endif %}
    {% for property in ga4kit.properties() if property.id not in plan.blocked | map(attribute='property_id') %}
        {% set location = ga4kit.shard_macro('location_of')(property) %}
        {% set own = plan.states | selectattr('property_id', 'equalto', property.id) | list %}
        {% if not own | selectattr('is_listed') | list %}
            {% set start = ga4kit.date_var('ga4kit_start_date') %}
            {% set message = 'found no shards named events_YYYYMMDD in ' ~ location ~ ' for property ' ~ property.id ~ (' from ga4kit_start_date ' ~ start ~ ' on' if start else '') %}
            {% if not own | map(attribute='location') | select('in', [location, none]) | list %}
                {% do ga4kit.fail(message ~ '. Check its `path` or `dataset` in var ga4kit_properties. Nothing was changed.') %}
            {% endif %}
            {% do plan.setdefault('warnings', []).append(message ~ '. Its stored days stay.') %}
        {% endif %}
    {% endfor %}
{% endmacro %}

{% macro log_loads(store, plan) %}
    {% for message in plan.get('warnings', []) %}{% do exceptions.warn('ga4kit: ' ~ message) %}{% endfor %}
    {% for shard in plan.blocked %}{% do exceptions.warn('ga4kit: ' ~ ga4kit.describe_blocked_shard(shard)) %}{% endfor %}
    {% for load in plan.loads if load.reason == 'recounted' and load.missing_rows > 0 %}
        {% do exceptions.warn(
            'ga4kit: ' ~ load.missing_rows ~ ' rows of property ' ~ load.property_id ~ ' on ' ~ load.day ~ ' were deleted from '
            ~ store.identifier ~ ', and their shard has expired. Put the shard back to restore them.'
        ) %}
    {% endfor %}
    {% if not flags.EMPTY %}{% do ga4kit.log_plan(plan.loads, waiting=plan.waiting_days) %}{% endif %}
{% endmacro %}
