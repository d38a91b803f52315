{# What the store remembers of the project, in the ledger's header:
   properties    the id, name and time zone of each property that was ever configured
   has_config    whether the last run had settings from ga4kit.yml
   has_erasures  whether the erasures table has existed
   schemas       by owner hash, every schema in which a model of ga4kit was built
   cleaned_up    a hash of the last erasure and of the switched-off tables that it has reached #}
{% macro get_store_record() %}
    {% set cache = ga4kit.run_memory('store_record') %}
    {% if not cache %}
        {% set ledger = ga4kit.existing(ga4kit.progress_of(ga4kit.store_relation())) %}
        {% set rows = run_query('select fingerprint from ' ~ ledger ~ ' where day = ' ~ ga4kit.no_day()).rows if ledger and ledger.is_table else [] %}
        {% do cache.update(record=fromjson(rows[0][0], {}).get('store', {}) if rows else {}) %}
    {% endif %}
    {{ return(cache.record) }}
{% endmacro %}

{# Caches the header's record, and stops the run if the project has lost its config or its erasures. #}
{% macro open_store_record(store, header) %}
    {% set record = header.setup.get('store', {}) %}
    {% do ga4kit.run_memory('store_record').update(record=record) %}

    {% if record.has_config and ga4kit.get_config().is_absent %}
        {% do ga4kit.fail(
            store ~ ' was built with settings from ga4kit.yml, but the macro ga4kit_config.sql is missing or empty. A run would drop the configured '
            ~ 'columns and undo redaction. Run `ga4kit generate`; for default settings, first write `{}` into ga4kit.yml. Nothing was changed.'
        ) %}
    {% endif %}
    {% if ga4kit.existing(store) and ga4kit.existing(ga4kit.erasures_of(store)) is none %}
        {# Without a record, the rows tell. #}
        {% set erased = 'select 1 from ' ~ store ~ ' where ' ~ ga4kit.any_day('event_date') ~ ' and is_erased limit 1' %}
        {% if record.has_erasures or (not record and run_query(erased).rows) %}
            {% do ga4kit.fail(
                ga4kit.erasures_of(store) ~ ' is missing, so a run would load erased data again. Restore it from a backup or from where the store was '
                ~ 'copied. If it is lost, repeat each erasure operation. Nothing was changed.'
            ) %}
        {% endif %}
    {% endif %}
    {% if not record %}{% do ga4kit.add_erased_rows_to_ledger(store) %}{% endif %}
{% endmacro %}

{% macro update_store_record(header) %}
    {% set config, schemas = ga4kit.get_config(), header.setup.get('store', {}).get('schemas', {}) %}
    {% do ga4kit.amend_store_record(header, {
        'properties': ga4kit.get_known_properties(),
        'has_config': config | length > 0 and not config.is_absent,
        'has_erasures': ga4kit.existing(ga4kit.erasures_of(this)) is not none,
        'schemas': dict(schemas, **{ga4kit.get_owner_hash(): ga4kit.list_own_schemas()}),
    }) %}
{% endmacro %}

{% macro amend_store_record(header, entries) %}
    {% do header.update(setup=dict(header.setup, store=dict(header.setup.get('store', {}), **entries))) %}
{% endmacro %}

{# As [database, schema]. The owner hash keeps a clone of the store away from the schemas of its original. #}
{% macro list_own_schemas() %}
    {% set schemas = ga4kit.get_store_record().get('schemas', {}).get(ga4kit.get_owner_hash(), []) | list %}
    {% for node in ga4kit.get_models() if node.is_managed and [node.database, node.schema] not in schemas %}
        {% do schemas.append([node.database, node.schema]) %}
    {% endfor %}
    {{ return(schemas) }}
{% endmacro %}
