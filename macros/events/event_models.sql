{# What the models that `ga4kit generate` writes are made of. #}

{# `items`, each with only these fields. #}
{% macro items_with(specs) %}
    {% set fields = {} %}
    {% for spec in specs %}{% do fields.update({spec.column: ga4kit.extract_field(spec)}) %}{% endfor %}
    {{ return(ga4kit.array_map('items', 'item', ga4kit.struct(fields))) }}
{% endmacro %}

{% macro without_names(columns) %}{{ return(ga4kit.without(ga4kit.quote_each(columns))) }}{% endmacro %}

{# An array of the names of the rules that are false or NULL. #}
{% macro broken_rules(rules) %}
    {% set names = [] %}
    {% for name, rule in rules.items() %}{% do names.append('if((' ~ rule ~ '\n), null, ' ~ ga4kit.literal(name) ~ ')') %}{% endfor %}
    {{ return(ga4kit.array_map('[' ~ names | join(', ') ~ ']', '_rule', '_rule', '_rule is not null')) }}
{% endmacro %}

{# For QUALIFY: true unless an earlier row of the property, at most `within_days` before, has the same key. #}
{% macro repeats_nothing(key, within_days=none) -%}
    {%- set columns = ga4kit.quote_each(key) -%}
    {%- set partition = ga4kit.quote_each((['property_id'] + (['event_date'] if within_days == 0 else []) + key) | unique) -%}
    {%- set window = '(partition by ' ~ partition | join(', ') ~ ' order by event_date, ' ~ ga4kit.event_order() ~ ')' -%}
    {%- set day = ga4kit.day_number('event_date') -%}
    {{ columns | join(' is null or ') }} is null or
    {% if within_days -%}
        coalesce({{ day }} - lag({{ day }}) over {{ window }} > {{ within_days }}, true)
    {%- else -%}
        row_number() over {{ window }} = 1
    {%- endif %}
{%- endmacro %}
