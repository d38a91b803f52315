{# A view, with a progress view beside it if its SQL declares its inputs. The two carry the same logic, so a child
   follows the view that is deployed, even in a run that did not select it. #}
{% materialization ga4kit_view, default %}
    {% set relation = this.incorporate(type='view') %}
    {% set progress = ga4kit.progress_of(relation).incorporate(type='view') %}
    {% set was_there = ga4kit.existing(relation) %}
    {% set inputs = ga4kit.declared_inputs(compiled_code) %}
    {% do ga4kit.validate_no_expiration() %}
    {# `--empty` would leave the view empty for its readers until the next run. #}
    {% set is_written = not (flags.EMPTY and was_there) %}
    {{ run_hooks(pre_hooks, inside_transaction=false) }}
    {{ run_hooks(pre_hooks, inside_transaction=true) }}

    {% if is_written %}
        {% do ga4kit.check_lineage_columns(compiled_code) %}
        {% set is_tracked = inputs and not inputs | selectattr('untracked') | list %}
        {% for found in [was_there, ga4kit.existing(progress)] if found and (not found.is_view or found != was_there and not is_tracked) %}
            {% do adapter.drop_relation(found) %}
        {% endfor %}
        {% call statement('main') %}
            {{ adapter.dispatch('replace_view', 'ga4kit')(relation, ga4kit.split_at_markers(compiled_code)[::2] | join('true') ~ '\n') }}
            {% if is_tracked %}create or replace view {{ progress }} as {{ ga4kit.wanted_versions(compiled_code) }};{% endif %}
        {% endcall %}
        {% if is_tracked %}
            {% do adapter.cache_added(progress) %}
            {% do ga4kit.note_days_of_view(relation, inputs) %}
        {% endif %}
    {% endif %}

    {% do ga4kit.finish(relation, was_there, is_written, is_written) %}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}

{% macro bigquery__replace_view(relation, sql) %}{{ create_view_as(relation, sql) }}{% endmacro %}
{% macro duckdb__replace_view(relation, sql) %}create or replace view {{ relation }} as {{ sql }};{% endmacro %}
