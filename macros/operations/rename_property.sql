{# Gives a stored property another id, in one transaction. The next `dbt build` rebuilds the tables that follow. #}
{% macro ga4kit_rename_property(from_id, to_id, dry_run=true) %}
    {% set from_id, to_id = from_id | default('') | string, to_id | default('') | string %}
    {% if not ga4kit.is_property_id(to_id) %}{% do ga4kit.fail('`to_id` ("' ~ to_id ~ '") must consist of letters, digits, _ or -.') %}{% endif %}
    {% set store = ga4kit.built_store() %}
    {% set row_counts = dict(run_query('select property_id, sum(row_count) from (' ~ ga4kit.latest_loads(store) ~ ') as latest group by 1').rows | map('list')) %}
    {% do ga4kit.require_known([from_id], row_counts | list, '`from_id`') %}
    {% if to_id in row_counts %}{% do ga4kit.fail('`to_id` ("' ~ to_id ~ '") has been loaded as a property already. Choose another id.') %}{% endif %}
    {% set summary = 'the ' ~ row_counts[from_id] | int ~ ' stored rows of property ' ~ from_id ~ ' the id ' ~ to_id %}
    {% if ga4kit.as_flag(dry_run, 'dry_run') %}{{ return(log('Dry run: this would give ' ~ summary ~ '. Add `dry_run: false` to do it.', info=true)) }}{% endif %}

    {% set old, new = ga4kit.literal(from_id), ga4kit.literal(to_id) %}
    {% set header, erasures = ga4kit.read_store_header(store), ga4kit.existing(ga4kit.erasures_of(store)) %}
    {% set version, properties = ga4kit.next_version(header.version), [] %}
    {% for property in header.setup.get('store', {}).get('properties', []) if property.id != to_id %}
        {% do properties.append(dict(property, id=to_id) if property.id == from_id else property) %}
    {% endfor %}
    {% if 'store' in header.setup %}{% do ga4kit.amend_store_record(header, {'properties': properties}) %}{% endif %}
    {% set statements %}
        {{ ga4kit.update_stored_property(store, old, new) }}
        {# Ids of scrubbed events are exact only if they come from the shard. #}
        update {{ ga4kit.progress_of(store) }}
        set property_id = {{ new }}, version = {{ version }}{{ ", logic = ''" if ga4kit.scrub('text') != 'text' }}
        where property_id = {{ old }};
        update {{ ga4kit.progress_of(store) }}
        set version = {{ version }}, fingerprint = {{ ga4kit.literal(tojson(header.setup)) }}
        where day = {{ ga4kit.no_day() }};
        {% if erasures %}
        update {{ erasures }} set property_id = {{ new }} where property_id = {{ old }};
        {{ ga4kit.insert_requests(store, [['rename', to_id, none, none, from_id]]) }}
        {% endif %}
        {% for table in ga4kit.list_user_export_tables() %}
        update {{ table }} set property_id = {{ new }}, origin = {{ new }} || substr(origin, {{ from_id | length + 1 }})
        where {{ ga4kit.any_day('export_date') }} and property_id = {{ old }};
        {% endfor %}
    {% endset %}
    {% do ga4kit.run_transaction(statements) %}
    {% do log('Gave ' ~ summary ~ '. Set that id in var ga4kit_properties, and run `dbt build`.', info=true) %}
{% endmacro %}

{# `event_id` is a hash that includes the property, so it is derived again. An erased row has none. #}
{% macro update_stored_property(store, old, new) %}
    {% set is_own = ga4kit.any_day('stored.event_date') ~ ' and stored.property_id = ' ~ old %}
    update {{ store }} as stored
    set property_id = {{ new }}, event_id = renamed.new_id
    from (
        select event_date, event_id as old_id, {{ ga4kit.derive_event_id() }} as new_id
        from (
            select
                *,
                min(content) over (partition by event_key) != max(content) over (partition by event_key) as has_sibling,
                row_number() over (partition by event_key, content order by is_duplicate, event_bundle_sequence_id nulls last, event_id) as copy_number
            from (
                select event_date, event_id, is_duplicate, event_bundle_sequence_id, {{ ga4kit.event_key() }} as event_key, {{ ga4kit.event_content() }} as content
                from (select * replace ({{ new }} as property_id) from {{ store }} as stored where {{ is_own }} and not is_erased) as events
            ) as keyed
        ) as numbered
    ) as renamed
    where {{ is_own }} and stored.event_date = renamed.event_date and stored.event_id = renamed.old_id;
    update {{ store }} as stored set property_id = {{ new }} where {{ is_own }};
{% endmacro %}
