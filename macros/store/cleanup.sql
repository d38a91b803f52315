{# Removes the copies of visitors' data that no enabled model would replace. #}
{% macro clean_up_schemas(store, header) %}
    {% set relations = ga4kit.list_relations_in(ga4kit.list_own_schemas()) %}
    {% do ga4kit.drop_abandoned_copies(relations) %}
    {% if ga4kit.existing(ga4kit.erasures_of(store)) %}{% do ga4kit.erase_from_orphans(store, header, relations) %}{% endif %}
{% endmacro %}

{# The tables of a migration that was killed. An enabled model recovers its own `__previous`, which may be its only copy. #}
{% macro drop_abandoned_copies(relations) %}
    {% for key, relation in relations.items() if '__next_' in key or key.endswith('__previous') %}
        {% set name, suffix = key.rsplit('__', 1) %}
        {% set is_abandoned = name in relations and name not in ga4kit.list_model_keys() if suffix == 'previous'
            else modules.re.fullmatch('next_[0-9a-f]{8}', suffix) and suffix != 'next_' ~ invocation_id[:8] %}
        {% if is_abandoned and name ~ '__progress' in relations %}{% do adapter.drop_relation(relation) %}{% endif %}
    {% endfor %}
{% endmacro %}

{% macro list_model_keys() %}
    {% set keys = [] %}
    {% for node in ga4kit.get_models() %}{% do keys.append(ga4kit.get_relation_key(dict(node, identifier=node.alias))) %}{% endfor %}
    {{ return(keys) }}
{% endmacro %}

{# An orphan is a table of ga4kit whose model was switched off, removed or renamed. One that was last written before the
   latest erasure is emptied. It keeps its columns and access, and its model fills it again if it returns. #}
{% macro erase_from_orphans(store, header, relations) %}
    {% set model_keys, orphans = ga4kit.list_model_keys(), {} %}
    {% for key, relation in relations.items() if relation.is_table and key ~ '__progress' in relations and key not in model_keys %}
        {% do orphans.update({key: relation}) %}
    {% endfor %}
    {% if not orphans %}{{ return(none) }}{% endif %}

    {% set query %}
        select coalesce({{ ga4kit.to_micros('max(carried_out_at)') }}, 0)
        from (
            select min(written_at) as carried_out_at from {{ ga4kit.progress_of(store) }}
            where erasure_number is not null group by property_id, day, erasure_number
        ) as erased_days
    {% endset %}
    {% set erased_at = run_query(query).rows[0][0] | int %}
    {% set state = local_md5(tojson([erased_at, orphans | sort])) %}
    {% if state == header.setup.store.cleaned_up %}{{ return(none) }}{% endif %}

    {% do ga4kit.erase_from_user_export(store) %}
    {% for key, table in orphans.items() if not ga4kit.has_owner_marker(key, relations) and ga4kit.is_derived_table(table) %}
        {% set progress = ga4kit.progress_of(table) %}
        {% set last_written = run_query('select ' ~ ga4kit.to_micros('max(written_at)') ~ ' from ' ~ progress).rows[0][0] %}
        {% if last_written and last_written < erased_at %}
            {% do ga4kit.run_transaction(
                'delete from ' ~ table ~ ' where ' ~ adapter.dispatch('filter_all_rows', 'ga4kit')(table) ~ ';\n'
                ~ 'delete from ' ~ progress ~ ' where ' ~ ga4kit.any_day('day') ~ ';'
            ) %}
            {% do log('ga4kit: emptied ' ~ table ~ ', which predates an erasure and has no enabled model.', info=true) %}
        {% endif %}
    {% endfor %}
    {% do ga4kit.amend_store_record(header, {'cleaned_up': state}) %}
{% endmacro %}

{# Version 0.1.0 wrote no owner markers, so a retained table is also known by its column `origin`. A table of events,
   sessions or reports may have a parameter of that name. #}
{% macro is_derived_table(table) %}
    {% set columns = ga4kit.column_names(table) %}
    {% set is_retained = 'origin' in columns and not columns | select('in', ['event_id', 'session_id', 'report_date']) | list %}
    {{ return(not is_retained and 'inputs' in ga4kit.column_names(ga4kit.progress_of(table))) }}
{% endmacro %}

{# `require_partition_filter` demands the partition column. #}
{% macro duckdb__filter_all_rows(table) %}true{% endmacro %}
{% macro bigquery__filter_all_rows(table) %}
    {% set partitioning = adapter.get_bq_table(table).time_partitioning %}
    {% set column = ga4kit.quote(partitioning.field) if partitioning and partitioning.field else none %}
    {{ return(column ~ ' is null or ' ~ column ~ " >= '0001-01-01'" if column else 'true') }}
{% endmacro %}
