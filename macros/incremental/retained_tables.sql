{# A retained table holds rows whose source may have expired, so it must never be replaced or started again elsewhere.
   An owner marker beside it, a table whose name ends in a hash of the model and the dbt target, says whose it is. The
   name carries the hash so that a search needs no access to the data of other schemas. #}
{% macro is_retained(node) %}
    {{ return(node.config.materialized in ('ga4kit_store', 'ga4kit_audit') or (node.config.meta or {}).get('origin_column') is string) }}
{% endmacro %}

{# Called while the model compiles, since another materialization would drop the table without calling ga4kit. #}
{% macro validate_materialization(expected) %}
    {% if execute and model.config.materialized != expected %}
        {% do ga4kit.fail(
            'dbt_project.yml sets `materialized: ' ~ model.config.materialized ~ '` on ' ~ model.name ~ ', which would delete its stored history. '
            ~ 'Under `models:`, move `+materialized` below the name of your own project (' ~ project_name ~ '). Nothing was changed.'
        ) %}
    {% endif %}
{% endmacro %}

{% macro get_owner_hash(unique_id='') %}
    {{ return(local_md5(tojson([unique_id, target.name, target.schema, ga4kit.get_var('ga4kit_store_id', '') | string]))[:12]) }}
{% endmacro %}

{% macro make_owner_marker(relation, unique_id) %}{{ return(ga4kit.beside(relation, 'owner_' ~ ga4kit.get_owner_hash(unique_id))) }}{% endmacro %}

{% macro create_owner_marker(relation, unique_id) %}
    {% set note = 'ga4kit finds ' ~ relation.identifier ~ ' by the name of this table after a change of schema or alias.' %}
    {% do ga4kit.ensure_table(ga4kit.make_owner_marker(relation, unique_id), 'select ' ~ ga4kit.literal(note) ~ ' as note') %}
{% endmacro %}

{# Stops the run if the current model's table was last built under another name. Only a missing marker starts a search. #}
{% macro claim_location(relation) %}
    {% if ga4kit.is_retained(model) and ga4kit.existing(ga4kit.make_owner_marker(relation, model.unique_id)) is none %}
        {% set previous = ga4kit.find_previous_location(model) %}
        {% if previous %}
            {% do ga4kit.fail(
                'the history of ' ~ model.name ~ ' is in ' ~ previous ~ ', but the project now builds it as ' ~ relation ~ '. Undo the change of '
                ~ '`schema`, `database` or `alias`, or move the history with: dbt run-operation ga4kit_move_store. '
                ~ 'For a second, independent store in this target, set var ga4kit_store_id to any name. Nothing was changed.'
            ) %}
        {% endif %}
        {% do ga4kit.create_owner_marker(relation, model.unique_id) %}
    {% endif %}
{% endmacro %}

{# The relation in which this target keeps the node's history, if that is not the node's own. #}
{% macro find_previous_location(node) %}
    {% set own, tables = ga4kit.relation_of(node), ga4kit.list_visible_relations(node.database) %}
    {% set suffix = '__owner_' ~ ga4kit.get_owner_hash(node.unique_id) %}
    {% if ga4kit.get_relation_key(own) ~ suffix in tables %}{{ return(none) }}{% endif %}
    {% for key, marker in tables.items() if key.endswith(suffix) %}
        {{ return(api.Relation.create(marker.database, marker.schema, marker.identifier.removesuffix(suffix), type='table')) }}
    {% endfor %}

    {# Version 0.1.0 wrote no markers. Its table is this target's if dbt's default naming gives its schema. #}
    {% if ga4kit.get_relation_key(own) in tables or ga4kit.get_var('ga4kit_store_id', none) is not none %}{{ return(none) }}{% endif %}
    {% set names = [node.alias, node.unique_id.split('.')[-1]] %}
    {% for key, table in tables.items() if table.identifier in names and (table.schema ~ '_').startswith(target.schema ~ '_') %}
        {% if key ~ '__progress' in tables and not ga4kit.has_owner_marker(key, tables) %}{{ return(table) }}{% endif %}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}

{% macro has_owner_marker(key, relations) %}
    {% for other in relations if other.startswith(key ~ '__owner_') %}{{ return(true) }}{% endfor %}
    {{ return(false) }}
{% endmacro %}
