{# Who may read a relation: dbt's grants and authorized views, and BigQuery's policy tags. #}
{% macro apply_access(relation, existing_relation) %}
    {% set revokes = should_revoke(existing_relation, full_refresh_mode=false) %}
    {% do apply_grants(relation, config.get('grants'), revokes) %}
    {# ga4_loads is a view of the ledger. #}
    {% if config.get('materialized') == 'ga4kit_store' %}{% do apply_grants(ga4kit.progress_of(relation), config.get('grants'), revokes) %}{% endif %}
    {% for dataset in config.get('grant_access_to') or [] if relation.is_view and adapter.type() == 'bigquery' %}
        {% do adapter.grant_access_to(relation, 'view', none, dataset) %}
    {% endfor %}
{% endmacro %}

{# {dotted column name: {description, policy_tags}} for the columns that have tags. #}
{% macro get_policy_tags(relation) %}{{ return(adapter.dispatch('get_policy_tags', 'ga4kit')(relation)) }}{% endmacro %}
{% macro duckdb__get_policy_tags(relation) %}{{ return({}) }}{% endmacro %}
{% macro bigquery__get_policy_tags(relation) %}
    {{ return(ga4kit.collect_policy_tags(adapter.get_bq_table(relation).schema, '') if relation.is_table else {}) }}
{% endmacro %}

{% macro collect_policy_tags(fields, prefix) %}
    {% set columns = {} %}
    {% for field in fields %}
        {% if field.policy_tags and field.policy_tags.names %}
            {% do columns.update({prefix ~ field.name: {'description': field.description, 'policy_tags': field.policy_tags.names | list}}) %}
        {% endif %}
        {% if field.fields %}{% do columns.update(ga4kit.collect_policy_tags(field.fields, prefix ~ field.name ~ '.')) %}{% endif %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}

{% macro set_policy_tags(relation, columns) %}{% if columns %}{% do adapter.update_columns(relation, columns) %}{% endif %}{% endmacro %}

{# dbt-bigquery clears the tags of each column that it describes, unless it is given them. #}
{% macro persist_descriptions(relation) %}
    {% set columns = ga4kit.described_columns() %}
    {% for name, tagged in ga4kit.get_policy_tags(relation).items() if name in columns and not columns[name].get('policy_tags') %}
        {% do columns.update({name: dict(columns[name], policy_tags=tagged.policy_tags)}) %}
    {% endfor %}
    {# On BigQuery the relation's description is among its options already. #}
    {% do persist_docs(relation, dict(model, columns=columns), for_relation=adapter.type() != 'bigquery') %}
{% endmacro %}
