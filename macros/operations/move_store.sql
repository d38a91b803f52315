{# After a change of `schema`, `database` or `alias`: moves each retained table, with its state, to where the project
   now builds it, and drops the derived tables and views that were left behind. An interrupted move can be run again. #}
{% macro ga4kit_move_store(dry_run=true) %}
    {% set moves = [] %}
    {% for node in ga4kit.get_models() | selectattr('is_retained') %}
        {% set source = ga4kit.find_previous_location(node) %}
        {% if source %}{% do moves.append({'source': source, 'destination': ga4kit.relation_of(node), 'unique_id': node.unique_id}) %}{% endif %}
    {% endfor %}
    {% if not moves %}{{ return(log('Every stored table is where the project builds it. There is nothing to move.', info=true)) }}{% endif %}

    {% set is_dry_run = ga4kit.as_flag(dry_run, 'dry_run') %}
    {% set abandoned = ga4kit.list_abandoned_relations(moves) %}
    {% for move in moves %}{% do log(('Would move ' if is_dry_run else 'Moving ') ~ move.source ~ ' to ' ~ move.destination, info=true) %}{% endfor %}
    {% set summary = abandoned | length ~ ' derived tables and views at the old location' %}
    {% if is_dry_run %}{{ return(log('Dry run: this would also drop ' ~ summary ~ '. Add `dry_run: false` to do it.', info=true)) }}{% endif %}

    {% for move in moves %}{% do ga4kit.copy_retained_table(move) %}{% endfor %}
    {% do ga4kit.drop_relations(abandoned) %}
    {% for move in moves %}{% do ga4kit.drop_relations([move.source] + ga4kit.make_state_tables(move.source, move.unique_id)) %}{% endfor %}
    {% do log('Dropped ' ~ summary ~ '. Run `dbt build` to build them at the new one.', info=true) %}
{% endmacro %}

{# The source's marker goes last, so that no build starts on a partial copy. #}
{% macro copy_retained_table(move) %}
    {% set marker = ga4kit.make_owner_marker(move.source, move.unique_id) %}
    {% set relations = ga4kit.list_relations_in([[move.source.database, move.source.schema], [move.destination.database, move.destination.schema]]) %}
    {% if ga4kit.get_relation_key(marker) not in relations %}{% do ga4kit.create_owner_marker(move.source, move.unique_id) %}{% endif %}
    {% do adapter.create_schema(move.destination) %}

    {% set day_column = graph.nodes[move.unique_id].config.meta.day_column %}
    {% set sources = [move.source] + ga4kit.make_state_tables(move.source, move.unique_id)[:-1] %}
    {% set destinations = [move.destination] + ga4kit.make_state_tables(move.destination, move.unique_id)[:-1] %}
    {% for source, destination in zip(sources, destinations) if ga4kit.get_relation_key(source) in relations %}
        {% set filter = ga4kit.any_day(day_column) if source == move.source else 'true' %}
        {% if ga4kit.get_relation_key(destination) not in relations %}
            {% do adapter.dispatch('copy_table', 'ga4kit')(source, destination) %}
        {% endif %}
        {% set counts = run_query(
            'select (select count(*) from ' ~ source ~ ' where ' ~ filter ~ '), (select count(*) from ' ~ destination ~ ' where ' ~ filter ~ ')'
        ).rows[0] %}
        {% if counts[0] != counts[1] %}
            {% do ga4kit.fail(
                destination ~ ' has ' ~ counts[1] ~ ' rows, but ' ~ source ~ ' has ' ~ counts[0] ~ '. If the first holds nothing that you need, drop it '
                ~ 'and its state tables, remove any default expiration from its dataset, and run this operation again. Nothing was dropped.'
            ) %}
        {% endif %}
    {% endfor %}
{% endmacro %}

{% macro duckdb__copy_table(source, destination) %}
    {% do ga4kit.run_ddl('create table ' ~ destination ~ ' as select * from ' ~ source) %}
{% endmacro %}
{# A copy job is free, and keeps partitions, policy tags and row access policies. #}
{% macro bigquery__copy_table(source, destination) %}
    {% do adapter.copy_table([source], destination, 'table') %}
    {% do ga4kit.clear_expiration(destination) %}
{% endmacro %}

{# The relations that enabled models left in the schemas which the moved tables come from. #}
{% macro list_abandoned_relations(moves) %}
    {% set schemas, model_keys, abandoned = [], ga4kit.list_model_keys(), [] %}
    {% for move in moves if [move.source.database, move.source.schema] not in schemas %}
        {% do schemas.append([move.source.database, move.source.schema]) %}
    {% endfor %}
    {% set relations = ga4kit.list_relations_in(schemas) %}
    {% set aliases = ga4kit.get_models() | selectattr('is_managed') | rejectattr('is_retained') | map(attribute='alias') | list %}
    {% for key, relation in relations.items() if relation.identifier in aliases and key not in model_keys %}
        {% set progress = relations.get(key ~ '__progress') %}
        {% if progress or relation.is_view %}{% do abandoned.extend([relation, progress] | select) %}{% endif %}
    {% endfor %}
    {{ return(abandoned) }}
{% endmacro %}

{% macro drop_relations(relations) %}
    {% set script %}{% for relation in relations %}drop {{ relation.type }} if exists {{ relation }};{% endfor %}{% endset %}
    {% if relations %}{% do ga4kit.run_ddl(script) %}{% endif %}
{% endmacro %}
