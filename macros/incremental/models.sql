{# The enabled models of all packages. Cached, since dbt serializes a node at each access of `graph`. #}
{% macro get_models() %}
    {% set cache = ga4kit.run_memory('models') %}
    {% if not cache %}
        {% set models = [] %}
        {% for unique_id in graph.nodes if unique_id.startswith('model.') %}
            {% set node = graph.nodes[unique_id] %}
            {% do models.append({
                'unique_id': unique_id, 'database': node.database, 'schema': node.schema, 'alias': node.alias,
                'materialized': node.config.materialized, 'checksum': node.checksum.checksum,
                'is_managed': node.config.materialized.startswith('ga4kit_'), 'is_retained': ga4kit.is_retained(node),
            }) %}
        {% endfor %}
        {% do cache.update(models=models) %}
    {% endif %}
    {{ return(cache.models) }}
{% endmacro %}
