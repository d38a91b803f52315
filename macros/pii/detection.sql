{# Arguments are SQL, apart from `patterns`, which is `pii_patterns()`. #}

{# The type that a parameter's name gives away, or NULL. #}
{% macro pii_type_of_name(patterns, parameter, event_name) -%}
    case
        when {{ parameter }} is null then cast(null as string)
        {%- for rule in ga4kit.setting('pii').patterns if rule.parameter %}
        when {{ ga4kit.matches_whole(parameter, rule.parameter) }} and not {{ ga4kit.is_pii_exempt(rule.name, none, parameter, event_name) }} then {{ ga4kit.literal(rule.name) }}
        {%- endfor %}
        {%- for type, rule in patterns.types.items() %}
        when {{ ga4kit.matches_whole(parameter, rule.names) }} then '{{ type }}'
        {%- endfor %}
    end
{%- endmacro %}

{# That type, unless the value is blank or exempt. #}
{% macro pii_type_by_name(patterns, name_type, text, parameter, event_name) -%}
    if(
        {{ ga4kit.matches_whole(text, patterns.blank) }} or {{ text }} is null,
        null,
        {%- if ga4kit.setting('pii').exemptions and patterns.types %}
        case {{ name_type }}
            {%- for type in patterns.types %} when '{{ type }}' then if({{ ga4kit.is_pii_exempt(type, text, parameter, event_name) }}, null, '{{ type }}'){% endfor %}
            else {{ name_type }}
        end
        {%- else %} {{ name_type }}
        {%- endif %}
    )
{%- endmacro %}

{# The type of one piece of a text, or NULL. #}
{% macro pii_type_of_piece(patterns, piece, parameter, event_name) -%}
    {#- No id starts with a plus. -#}
    {%- set is_id = '(' ~ ga4kit.matches_whole('coalesce(' ~ parameter ~ ", '')", '(?:.* )?(?:' ~ patterns.id_names ~ ')') ~ ' and not starts_with(' ~ piece ~ ", '+'))" -%}
    case
        when length({{ piece }}) < 6 then cast(null as string)
        {%- for type, rule in patterns.types.items() %}
        {%- set key = '(?:' ~ rule.names ~ ')' ~ patterns['equals'] %}
        when {{ ga4kit.matches_whole(piece, key ~ '.+') }} then if(
            {{ ga4kit.matches_whole(piece, key ~ '(?:' ~ patterns.blank ~ ')') }} or {{ ga4kit.is_pii_exempt(type, piece, parameter, event_name) }},
            null, '{{ type }}'
        )
        {%- endfor %}
        {%- for type, rule in patterns.types.items() if rule.value %}
        when {{ ga4kit.matches_whole(piece, rule.value if rule.is_number else patterns.label ~ '?(?:' ~ rule.value ~ ')') }} then if(
            {{ ga4kit.is_pii_exempt(type, piece, parameter, event_name) }}
            {%- if rule.is_number %} or {{ is_id }}{% endif %}
            {%- if rule.unless %} or {{ ga4kit.matches(piece, '(?i)' ~ rule.unless) }}{% endif %}
            {%- if rule.unless_in_items %} or (starts_with(coalesce({{ parameter }}, ''), 'item_') and {{ ga4kit.matches(piece, rule.unless_in_items) }}){% endif %}
            {%- if rule.checksum %} or not {{ ga4kit[rule.checksum](piece) }}{% endif %},
            null, '{{ type }}'
        )
        {%- endfor %}
    end
{%- endmacro %}

{# A condition for each of the user's own patterns, by its name. #}
{% macro own_pii_conditions(text, parameter, event_name) %}
    {% set conditions = {} %}
    {% for rule in ga4kit.setting('pii').patterns if rule.value %}
        {% do conditions.update({rule.name: ga4kit.matches(text, rule.value) ~ ' and not ' ~ ga4kit.is_pii_exempt(rule.name, none, parameter, event_name)}) %}
    {% endfor %}
    {{ return(conditions) }}
{% endmacro %}

{# A cheap test that every text with a finding passes. #}
{% macro may_hold_pii(patterns, text) -%}
    ({{ ga4kit.matches(text, patterns.suspect) }}{% for rule in ga4kit.setting('pii').patterns if rule.value %} or {{ ga4kit.matches(text, rule.value) }}{% endfor %})
{%- endmacro %}
