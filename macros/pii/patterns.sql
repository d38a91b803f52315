{# The rules of macros/data/pii_rules.sql for the types that are switched on, and the patterns that join them.

   RE2 cannot look around a match, so a text is cut into pieces from left to right. A piece that may be personal takes
   along a label before it (`order=`) and the rest of its word, and is then judged as a whole. #}
{% macro pii_patterns() %}
    {% set cache = ga4kit.run_memory('pii_patterns') %}
    {% if not cache %}{% do cache.update(ga4kit.build_pii_patterns()) %}{% endif %}
    {{ return(cache) }}
{% endmacro %}

{% macro build_pii_patterns() %}
    {% set rules = fromyaml(ga4kit.pii_rules()) %}
    {% set ignored = ga4kit.setting('pii').ignore_types %}
    {% do ga4kit.require_known(ignored, rules.types | list, 'type in pii.ignore_types') %}
    {% set types = {} %}
    {% for name, rule in rules.types.items() if name not in ignored %}{% do types.update({name: rule}) %}{% endfor %}

    {% set never = '[^\\s\\S]' %}
    {% set shaped = types.values() | selectattr('value') | list %}
    {% set texts = shaped | rejectattr('is_number') | map(attribute='value') | join('|') or never %}
    {% set numbers = shaped | selectattr('is_number') | map(attribute='value') | join('|') or never %}
    {# Without the word boundary, RE2's automaton outgrows its memory and matching takes fifty times as long. #}
    {% set values = '(?:' ~ texts ~ '|(?:' ~ numbers ~ ')\\b(?:[.-]\\w[\\w.-]*)?)' %}
    {% set key = '(?:' ~ (types.values() | map(attribute='names') | join('|') or never) ~ ')' ~ rules['equals'] %}
    {# The address after :// is a server's. #}
    {% set label = '(?:(?:' ~ rules.id_names ~ ')' ~ rules.id_label ~ '|://)' %}
    {{ return(dict(
        rules,
        types=types,
        never=never,
        label=label,
        key=key,
        suspect='(?i)(?:^|\\W|%(?:25)*..)(?:' ~ key ~ '|' ~ values ~ ')',
        piece='(?i)' ~ key ~ rules.query_value ~ '|' ~ label ~ '?' ~ values ~ '|' ~ rules.filler,
    )) }}
{% endmacro %}

{% macro matches_whole(text, pattern) %}{{ return(ga4kit.matches(text, '(?i)^(?:' ~ pattern ~ ')$')) }}{% endmacro %}

{# Whether the user has exempted this type here. `match` is none where an exemption by value cannot apply. #}
{% macro is_pii_exempt(type, match, parameter, event_name) %}
    {% set exemptions = [] %}
    {% for exemption in ga4kit.setting('pii').exemptions if exemption.get('type', type) == type and (match or not exemption.value) %}
        {% set conditions = [] %}
        {% if exemption.parameter %}{% do conditions.append(parameter ~ ' = ' ~ ga4kit.literal(exemption.parameter)) %}{% endif %}
        {% if exemption.event %}{% do conditions.append(event_name ~ ' = ' ~ ga4kit.literal(exemption.event)) %}{% endif %}
        {% if exemption.value %}{% do conditions.append(ga4kit.matches(ga4kit.percent_decode(match), exemption.value)) %}{% endif %}
        {% do exemptions.append(conditions | join(' and ') or 'true') %}
    {% endfor %}
    {{ return('coalesce(' ~ exemptions | join(' or ') ~ ', false)' if exemptions else 'false') }}
{% endmacro %}
