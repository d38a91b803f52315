{# Declares that one day of this model is computed from these days of `relation`; `none` means all of them.
   It is `true` in compiled SQL and becomes date literals when the model runs.
   For a relation that ga4kit does not build, `versions` may be a query of (day, version), where the text `version`
   changes whenever the day does. Without it, such a relation counts as changed in every run. #}
{% macro days_of(relation, column, before=0, after=0, versions=none) %}
    {% if not execute %}{{ return('true') }}{% endif %}
    {% set input = {'column': column, 'before': before, 'after': after} %}
    {% if versions %}
        {% do input.update(versions=versions) %}
    {% elif ga4kit.is_tracked(relation) %}
        {% do input.update(progress=ga4kit.progress_of(relation).render()) %}
    {% else %}
        {% do input.update(untracked=relation.render()) %}
    {% endif %}
    {{ return(ga4kit.marker(input)) }}
{% endmacro %}

{# Declares that every day depends on all rows of a small relation with no days, such as a seed. Each run reads it. #}
{% macro all_rows_of(relation) %}{{ return(ga4kit.marker({'whole': relation.render()}) if execute else 'true') }}{% endmacro %}

{# `versions` for a small dated relation: each run reads all of it, and rebuilds the days that differ. #}
{% macro versions_by_content(relation, column) -%}
    select input_row.{{ column }} as day, {{ ga4kit.rows_fingerprint('input_row') }} as version from {{ relation.render() }} as input_row group by 1
{%- endmacro %}

{% macro is_tracked(relation) %}
    {% if relation.is_cte %}
        {% do ga4kit.fail(model.name ~ ' cannot follow the days of the ephemeral model ' ~ relation.identifier ~ '. Make that a view or a table.') %}
    {% endif %}
    {% for node in ga4kit.get_models() | selectattr('alias', 'equalto', relation.identifier) %}
        {% if node.materialized in ('ga4kit_store', 'ga4kit_daily') %}{{ return(true) }}{% endif %}
        {% if node.materialized == 'ga4kit_view' %}{{ return(ga4kit.existing(ga4kit.progress_of(relation)) is not none) }}{% endif %}
    {% endfor %}
    {{ return(false) }}
{% endmacro %}

{% macro marker(input) %}{{ return('/*ga4kit:' ~ tojson(input).replace('/', '\\/') ~ '*/true') }}{% endmacro %}

{# The SQL split at its markers: text at even places, a marker's JSON at odd ones. #}
{% macro split_at_markers(sql) %}{{ return(modules.re.split('/\\*ga4kit:(.*?)\\*/true', sql)) }}{% endmacro %}

{% macro declared_inputs(sql) %}
    {% set inputs = [] %}
    {% for marker in ga4kit.split_at_markers(sql)[1::2] | unique(case_sensitive=true) %}{% do inputs.append(fromjson(marker)) %}{% endfor %}
    {{ return(inputs) }}
{% endmacro %}

{# The model's query for these days alone. #}
{% macro bind_days(sql, day_column, days) %}
    {% set pieces = [] %}
    {% for piece in ga4kit.split_at_markers(sql) %}
        {% set input = fromjson(piece) if loop.index0 is odd else none %}
        {% do pieces.append(piece if input is none else 'true' if input.whole else ga4kit.in_days(input.column, days, input.before, input.after)) %}
    {% endfor %}
    {{ return('select * from (\n' ~ pieces | join ~ '\n) as model_rows where ' ~ ga4kit.in_days(day_column, days)) }}
{% endmacro %}

{# A hash of what the SQL does: comments and layout do not count. #}
{% macro logic_hash(sql) %}{{ return(local_md5(ga4kit.without_comments(sql, ''))) }}{% endmacro %}

{% macro without_comments(sql, gap) %}
    {% set kept = adapter.dispatch('string_pattern', 'ga4kit')() ~ '|"[^"\\n]*"|`[^`\\n]*`|/\\*ga4kit:.*?\\*/' %}
    {{ return(modules.re.sub('(?s)(' ~ kept ~ ')|(?:\\s|--[^\\n]*|/\\*(?!ga4kit:).*?\\*/)+', '\\1' ~ gap, sql)) }}
{% endmacro %}
{% macro bigquery__string_pattern() %}'(?:[^'\\]|\\.)*'{% endmacro %}
{% macro duckdb__string_pattern() %}'[^']*'{% endmacro %}
