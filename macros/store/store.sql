{# Loads the shards that changed into ga4_stored_events. It never drops the table: for an expired shard, this is the
   only copy. #}
{% materialization ga4kit_store, default %}
    {% set store = this.incorporate(type='table') %}
    {% set was_there = ga4kit.existing(store) %}
    {% set logic = ga4kit.logic_hash(compiled_code) %}
    {% do ga4kit.properties() %}
    {{ run_hooks(pre_hooks, inside_transaction=false) }}
    {{ run_hooks(pre_hooks, inside_transaction=true) }}

    {% do ga4kit.prepare_table(store) %}
    {% do ga4kit.ensure_progress(ga4kit.progress_of(store), ga4kit.ledger_shapes()) %}
    {% set plan = ga4kit.plan_loads(store, logic) %}
    {% set header, recorded_setup = plan.header, plan.header.setup %}
    {% do ga4kit.open_store_record(store, header) %}
    {% set query = 'select * from (\n' ~ compiled_code ~ '\n) as model_rows' %}
    {% set setup = ga4kit.set_up_table(
        store, header, logic, query, lasting_columns=ga4kit.lasting_shapes(),
        invalidation='update ' ~ ga4kit.progress_of(store) ~ " set logic = '' where " ~ ga4kit.any_day('day'),
    ) %}
    {% set has_new_requests = not flags.EMPTY and ga4kit.extend_erasures(store, plan) %}
    {% set plan = ga4kit.plan_loads(store, logic) if setup.is_invalidated or has_new_requests else plan %}
    {% do ga4kit.log_loads(store, plan) %}
    {% do ga4kit.update_store_record(header) %}

    {% for batch in plan.loads | batch(ga4kit.loads_per_batch(plan.loads)) %}
        {% do ga4kit.load_batch(store, header, query, setup.columns, batch) %}
    {% endfor %}
    {% set recorded_setup = header.setup if plan.loads else recorded_setup %}
    {% if not flags.EMPTY %}{% do ga4kit.clean_up_schemas(store, header) %}{% endif %}
    {% if header.setup != recorded_setup %}{% do ga4kit.record_setup(store, header) %}{% endif %}

    {% do ga4kit.note_written_days(store, plan.loads | map(attribute='day') | unique | list, header.last_written) %}
    {% do ga4kit.finish(store, was_there, setup.is_changed, plan.loads | length) %}
    {{ return({'relations': [store]}) }}
{% endmaterialization %}

{% macro load_batch(store, header, query, columns, batch) %}
    {% set shards = batch | selectattr('source') | list %}
    {% set expired = batch | rejectattr('source') | rejectattr('is_forgotten') | list %}
    {% set query = ga4kit.fill_slot(query, 'shards', ga4kit.read_shards(shards)) if shards else query %}
    {% set query = ga4kit.fill_slot(query, 'expired', ga4kit.read_stored(store, expired)) if expired else query %}
    {% set version = ga4kit.next_version(header.version) %}
    {% do ga4kit.note_shards_being_read(shards) %}
    {% do ga4kit.replace_rows(
        store,
        columns,
        ga4kit.in_loads('stored', batch),
        ga4kit.blank_erased_users(store, query, columns),
        ga4kit.record_loads(store, batch, header, version),
        whole_days=ga4kit.days_read_anew(batch),
    ) %}
    {% do ga4kit.note_shards_being_read([]) %}
    {% do header.update(version=version) %}
{% endmacro %}

{# The days of which every stored row is replaced from a shard. #}
{% macro days_read_anew(loads) %}
    {% set days = [] %}
    {% for day, own in loads | selectattr('source') | groupby('day') if 0 < own | sum('stored_rows') == own[0].stored_rows_of_day %}
        {% do days.append(day) %}
    {% endfor %}
    {{ return(days) }}
{% endmacro %}
