{# The further columns of a session: the preset's, the user's, and the ids to stitch.
   Each is a field (see `field`) with `column`, `aggregate` and perhaps `where` and `event`. #}
{% macro session_columns() %}
    {% set settings = ga4kit.setting('sessions') %}
    {% set columns = {} %}
    {% for name in fromyaml(ga4kit.session_presets())[settings.preset] if name not in settings.drop_columns %}
        {% do columns.update({name: {'column': name, 'kind': 'column', 'name': name, 'aggregate': 'first'}}) %}
    {% endfor %}
    {% for spec in settings.columns %}{% do columns.update({spec.column: dict({'aggregate': 'first'}, **spec)}) %}{% endfor %}
    {% for spec in ga4kit.setting('stitching').ids %}{% do columns.setdefault(spec.column, dict(spec, aggregate='last')) %}{% endfor %}
    {{ return(columns.values() | list) }}
{% endmacro %}

{# The value that an event gives such a column. #}
{% macro session_column_value(spec) %}
    {% set value = ga4kit.field(spec) if spec.kind else '1' %}
    {% if spec.aggregate == 'sum' and spec.type == 'int' %}{% set value = ga4kit.null_out_of_range(value, 'summand') %}{% endif %}
    {% set conditions = ['event_name = ' ~ ga4kit.literal(spec.event)] if spec.event else [] %}
    {% if spec.where %}{% do conditions.append('(' ~ spec.where ~ '\n)') %}{% endif %}
    {{ return('if(' ~ conditions | join(' and ') ~ ', ' ~ value ~ ', null)' if conditions else value) }}
{% endmacro %}

{# Aggregates such values over events, or with `of_days` over the results of a session's days. #}
{% macro session_aggregate(spec, value, first_order, last_order, of_days=false) %}
    {% if spec.aggregate == 'first' %}{{ return(ga4kit.first_known(value, first_order)) }}{% endif %}
    {% if spec.aggregate == 'last' %}{{ return(ga4kit.last_known(value, last_order)) }}{% endif %}
    {% if spec.aggregate == 'sum' and spec.type != 'int' %}{{ return(ga4kit.exact_sum(value)) }}{% endif %}
    {% if spec.aggregate == 'sum' or spec.aggregate == 'count' and of_days %}{{ return(ga4kit.int_sum(value)) }}{% endif %}
    {{ return(spec.aggregate ~ '(' ~ value ~ ')') }}
{% endmacro %}

{% macro stitched_columns() %}{{ return(['user_id'] + ga4kit.setting('stitching').ids | map(attribute='column') | list) }}{% endmacro %}

{# The columns that ga4_sessions hides. A preset's columns are not stored at all once they are dropped. #}
{% macro dropped_session_columns() %}
    {% set settings = ga4kit.setting('sessions') %}
    {% set unstored = fromyaml(ga4kit.session_presets()).extended | reject('in', settings.columns | map(attribute='column') | list) | list %}
    {% set names = [] %}
    {% for name in settings.drop_columns | unique if name not in unstored %}{% do names.append(ga4kit.quote(name)) %}{% endfor %}
    {{ return(names) }}
{% endmacro %}
