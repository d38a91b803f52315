{# The relation to read at a lineage point: the user's model if var `ga4kit_lineage` names one, else the package's. #}
{% macro input(point) %}
    {% set own = ref('ga4kit', fromyaml(ga4kit.lineage_points())[point]) %}
    {% set custom = ga4kit.custom_model(point) %}
    {{ return(ref(project_name, custom) if custom else own) }}
{% endmacro %}

{# The same relation, for a test of a model built on it. A `ref` would make the test one of that relation's too. #}
{% macro upstream_input(point) %}
    {% set custom = ga4kit.custom_model(point) %}
    {{ return(ga4kit.upstream(custom, project_name) if custom else ga4kit.upstream(fromyaml(ga4kit.lineage_points())[point])) }}
{% endmacro %}

{% macro upstream(name, package='ga4kit') %}{{ return(ga4kit.relation_of(graph.nodes['model.' ~ package ~ '.' ~ name]) if execute else none) }}{% endmacro %}

{% macro custom_model(point) %}{{ return(ga4kit.mapping_var('ga4kit_lineage', fromyaml(ga4kit.lineage_points()) | list).get(point)) }}{% endmacro %}

{# Sessions for models that do not read `stitched_ids`. A login changes those for ten days back; these days stay put. #}
{% macro unstitched_sessions() %}
    {{ return(ga4kit.input('sessions') if ga4kit.custom_model('sessions') else ref('ga4kit', 'ga4_stored_sessions')) }}
{% endmacro %}

{# Stops a model of the package whose SQL names a column that the user's model, read in place of ours, left out. #}
{% macro check_lineage_columns(sql) %}
    {% set is_ours = model.package_name == 'ga4kit' or 'ga4kit_events' in model.tags %}
    {% for point, own in fromyaml(ga4kit.lineage_points()).items() if is_ours and ga4kit.custom_model(point) %}
        {% set custom = graph.nodes['model.' ~ project_name ~ '.' ~ ga4kit.custom_model(point)] %}
        {% if custom.relation_name and custom.relation_name in sql %}
            {% set kept = ga4kit.column_names(ga4kit.relation_of(custom)) %}
            {% set code = modules.re.sub(adapter.dispatch('string_pattern', 'ga4kit')(), ' ', ga4kit.without_comments(sql, ' ')) %}
            {% set words = modules.re.findall('\\w+', code | lower) %}
            {% set offered = ga4kit.column_names(ga4kit.upstream(own)) %}
            {% set lacking = offered | reject('in', kept) | select('in', words) | list %}
            {% if kept and lacking %}
                {% do ga4kit.fail(
                    'your model ' ~ custom.name ~ ' stands in for ' ~ own ~ ' but lacks ' ~ lacking | join(', ')
                    ~ ', which ' ~ model.name ~ ' reads. Select those columns in it.'
                ) %}
            {% endif %}
        {% endif %}
    {% endfor %}
{% endmacro %}

{% macro relation_of(node) %}{{ return(api.Relation.create(node.database, node.schema, node.alias, type='table')) }}{% endmacro %}

{% macro column_names(relation) %}
    {{ return(ga4kit.column_types(relation) | map('lower') | list) }}
{% endmacro %}
