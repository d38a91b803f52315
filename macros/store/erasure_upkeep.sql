{# Adds the requests that follow from earlier ones, before the loads. True if there are any. #}
{% macro extend_erasures(store, plan) %}
    {% set erasures = ga4kit.existing(ga4kit.erasures_of(store)) %}
    {% if erasures is none %}{{ return(false) }}{% endif %}
    {% do ga4kit.inherit_erased_ids(store, plan.states) %}
    {% set devices = ga4kit.find_new_devices(erasures, plan.loads | selectattr('source') | list) %}
    {% if devices %}
        {% do ga4kit.run_transaction(ga4kit.insert_requests(store, devices) ~ ga4kit.insert_rewrites_of_erased_ids(store)) %}
        {% do ga4kit.erase_from_user_export(store) %}
    {% endif %}
    {% set restored = ga4kit.find_restored_days(store) %}
    {% if restored %}{% do ga4kit.run_ddl(ga4kit.insert_requests(store, restored)) %}{% endif %}
    {{ return((devices + restored) | length > 0) }}
{% endmacro %}

{# A new property that reads the export of a forgotten one takes over its erased users. #}
{% macro inherit_erased_ids(store, states) %}
    {% set erasures, stored_ids = ga4kit.erasures_of(store), states | selectattr('is_stored') | map(attribute='property_id') | list %}
    {% set forgotten = states | selectattr('is_forgotten') | unique(attribute='property_id', case_sensitive=true) | list %}
    {% for new in states | selectattr('source') | unique(attribute='property_id', case_sensitive=true) if new.property_id not in stored_ids %}
        {% for old in forgotten if old.property_id != new.property_id and ga4kit.normalize_location(old.stored_location) == ga4kit.normalize_location(new.location) %}
            {% set statements %}
                insert into {{ erasures }} (erasure_number, action, property_id, id_hash)
                select erasure_number, action, {{ ga4kit.literal(new.property_id) }}, id_hash from {{ erasures }}
                where property_id = {{ ga4kit.literal(old.property_id) }} and action in ('user', 'device');
                {{ ga4kit.insert_requests(store, [['rename', new.property_id, none, none, old.property_id]]) }}
            {% endset %}
            {% do ga4kit.run_transaction(statements) %}
        {% endfor %}
    {% endfor %}
{% endmacro %}

{# Requests for the devices on which an erased user_id first appears in these shards. It reads their two id columns. #}
{% macro find_new_devices(erasures, shards) %}
    {% set requests = [] %}
    {% for batch in shards | batch(ga4kit.loads_per_batch(shards)) if 'user' in ga4kit.summarize_erasures(erasures).actions %}
        {% set query %}
            select distinct property_id, {{ ga4kit.id_hash('user_pseudo_id', 'user_pseudo_id') }} as id_hash
            from (
                select distinct property_id, user_id, user_pseudo_id from ({{ ga4kit.read_shards(batch) }}) as shards
                where user_id is not null and user_pseudo_id != ''
            ) as ids
            where {{ ga4kit.is_listed_id(erasures, 'user_id', ['user']) }} and not {{ ga4kit.is_listed_id(erasures, 'user_pseudo_id', ['user', 'device']) }}
        {% endset %}
        {% do ga4kit.note_shards_being_read(batch) %}
        {% for row in run_query(query).rows %}{% do requests.append(['device', row.property_id, none, none, row.id_hash]) %}{% endfor %}
    {% endfor %}
    {% do ga4kit.note_shards_being_read([]) %}
    {{ return(requests) }}
{% endmacro %}

{% macro insert_rewrites_of_erased_ids(store) %}
    insert into {{ ga4kit.erasures_of(store) }} (erasure_number, action, property_id, first_day, last_day)
    select distinct {{ ga4kit.get_run_micros() }}, 'rewrite', property_id, event_date, event_date
    from (select distinct property_id, event_date, user_id, user_pseudo_id from {{ store }} where {{ ga4kit.any_day('event_date') }}) as ids
    where {{ ga4kit.is_erased_user(ga4kit.erasures_of(store)) }};
{% endmacro %}

{# Requests for the days that hold fewer erased rows than were written, as after a restore from an older backup.
   A blank row stands for each erased one, so the row count does not tell. #}
{% macro find_restored_days(store) %}
    {% if not adapter.dispatch('may_be_written_by_others', 'ga4kit')(store) %}{{ return([]) }}{% endif %}
    {% set query = 'select property_id, day, erased_rows from (' ~ ga4kit.latest_loads(store) ~ ') as latest where erased_rows > 0' %}
    {% set days, actual, requests = run_query(query).rows, {}, [] %}
    {% set query %}
        select property_id, event_date, count(*) from {{ store }} as stored where {{ ga4kit.in_loads('stored', days) }} and is_erased group by 1, 2
    {% endset %}
    {% for property_id, day, row_count in (run_query(query).rows if days else []) %}{% do actual.update({(property_id, day): row_count}) %}{% endfor %}
    {% for row in days if actual.get((row.property_id, row.day), 0) < row.erased_rows %}
        {% do requests.append(['rewrite', row.property_id, row.day, row.day, none]) %}
    {% endfor %}
    {{ return(requests) }}
{% endmacro %}

{# Each write of ours ends with the ledger. DuckDB has no such time, and there the count is cheap. #}
{% macro duckdb__may_be_written_by_others(store) %}{{ return(true) }}{% endmacro %}
{% macro bigquery__may_be_written_by_others(store) %}
    {{ return(adapter.get_bq_table(store).modified > adapter.get_bq_table(ga4kit.progress_of(store)).modified) }}
{% endmacro %}
