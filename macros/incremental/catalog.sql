{# Listings of tables and views, as {key: relation}, from metadata and without dbt's cache. #}
{% macro get_relation_key(relation) %}{{ return((relation.database ~ '.' ~ relation.schema ~ '.' ~ relation.identifier) | lower) }}{% endmacro %}

{# `schemas` is a list of [database, schema]. #}
{% macro list_relations_in(schemas) %}
    {% set relations = {} %}
    {% for relation in adapter.dispatch('list_relations_in', 'ga4kit')(schemas) %}
        {% do relations.update({ga4kit.get_relation_key(relation): relation}) %}
    {% endfor %}
    {{ return(relations) }}
{% endmacro %}

{# All schemas of `database` and of the target's database. Cached for the run. #}
{% macro list_visible_relations(database) %}
    {% set cache = ga4kit.run_memory('visible_relations') %}
    {% if database not in cache %}
        {% do cache.update({database: ga4kit.list_relations_in(adapter.dispatch('list_visible_schemas', 'ga4kit')([database, target.database] | unique | list))}) %}
    {% endif %}
    {{ return(cache[database]) }}
{% endmacro %}

{% macro bigquery__list_relations_in(schemas) %}
    {% set relations = [] %}
    {% for database, schema in schemas %}
        {% do relations.extend(adapter.list_relations_without_caching(api.Relation.create(database, schema))) %}
    {% endfor %}
    {{ return(relations) }}
{% endmacro %}

{# Google's export datasets hold thousands of tables and no store. #}
{% macro bigquery__list_visible_schemas(databases) %}
    {% set schemas = [] %}
    {% for database in databases %}
        {% for schema in adapter.list_schemas(database) if not modules.re.fullmatch('analytics_[0-9]{6,}', schema) %}
            {% do schemas.append([database, schema]) %}
        {% endfor %}
    {% endfor %}
    {{ return(schemas) }}
{% endmacro %}

{% macro duckdb__list_relations_in(schemas) %}
    {% set query %}
        select table_catalog, table_schema, table_name, table_type = 'VIEW' from information_schema.tables
        where {{ ga4kit.is_one_of("lower(table_catalog || '.' || table_schema)", schemas | map('join', '.') | map('lower')) }}
    {% endset %}
    {% set relations = [] %}
    {% for database, schema, name, is_view in run_query(query).rows %}
        {% do relations.append(api.Relation.create(database, schema, name, type='view' if is_view else 'table')) %}
    {% endfor %}
    {{ return(relations) }}
{% endmacro %}

{# Every attached database is local, so all are searched. #}
{% macro duckdb__list_visible_schemas(databases) %}
    {{ return(run_query('select database_name, schema_name from duckdb_schemas()').rows | map('list') | list) }}
{% endmacro %}
