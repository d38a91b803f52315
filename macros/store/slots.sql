{# The two inputs of ga4_stored_events. Compiled, each is an empty query of the right shape; a run fills them. #}
{% macro rows_of_changed_shards() %}{{ return(ga4kit.slot('shards', ga4kit.exported_shapes())) }}{% endmacro %}
{% macro rows_of_expired_shards() %}{{ return(ga4kit.slot('expired', dict(ga4kit.lasting_shapes(), needs_scrub='bool'))) }}{% endmacro %}

{% macro slot(name, shapes) %}
    {{ return('/*' ~ name ~ '<*/' ~ (ga4kit.constant_rows(shapes, []) if execute else '') ~ '/*>' ~ name ~ '*/') }}
{% endmacro %}

{% macro fill_slot(sql, name, query) %}
    {{ return(sql.split('/*' ~ name ~ '<*/')[0] ~ query ~ sql.split('/*>' ~ name ~ '*/')[1]) }}
{% endmacro %}

{# The columns that outlive a shard. All others can be derived from these again. #}
{% macro lasting_shapes() %}
    {{ return(dict(ga4kit.exported_shapes(), event_id='string', is_duplicate='bool', is_erased='bool', stripped_query='string')) }}
{% endmacro %}

{% macro read_stored(relation, loads) -%}
    select {{ ga4kit.lasting_shapes() | join(', ') }}, {{ ga4kit.in_loads('stored', loads | selectattr('needs_scrub') | list) }} as needs_scrub
    from {{ relation }} as stored
    where {{ ga4kit.in_loads('stored', loads) }}
{%- endmacro %}

{# The filter on the day alone comes first: an OR across columns would keep BigQuery from pruning. #}
{% macro in_loads(alias, loads) %}
    {% set terms = [] %}
    {% for property_id, rows in loads | groupby('property_id', case_sensitive=true) %}
        {% do terms.append(
            alias ~ '.property_id = ' ~ ga4kit.literal(property_id) ~ ' and ' ~ ga4kit.in_days(alias ~ '.event_date', rows | map(attribute='day') | list)
        ) %}
    {% endfor %}
    {{ return(ga4kit.in_days(alias ~ '.event_date', loads | map(attribute='day') | list) ~ ' and (' ~ (terms | join(' or ') or 'false') ~ ')') }}
{% endmacro %}
