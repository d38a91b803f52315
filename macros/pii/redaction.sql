{# The text with each match replaced by its type in brackets, as in `?email=[email]`.
   Set `prefilter` to false if the caller has tested the text against the pattern `suspect`. #}
{% macro mask_pii(text, parameter='cast(null as string)', event_name='cast(null as string)', prefilter=true) %}
    {% if not execute %}{{ return(text) }}{% endif %}
    {% set patterns = ga4kit.pii_patterns() %}
    {% set lead_in = ga4kit.extract('pii_piece', '(?i)^(' ~ patterns.key ~ '|' ~ patterns.label ~ ')') %}
    {% set masked_piece -%}
        coalesce(
            if(length(pii_piece) < 6, null, coalesce({{ lead_in }}, ''))
            || '[' || {{ ga4kit.pii_type_of_piece(patterns, 'pii_piece', parameter, event_name) }} || ']',
            pii_piece
        )
    {%- endset %}
    {% set pieces = ga4kit.array_map(ga4kit.extract_all(text, patterns.piece), 'pii_piece', masked_piece) %}
    {% set joined = 'array_to_string(' ~ pieces ~ ", '')" %}
    {% set masked = namespace(text='if(' ~ ga4kit.matches(text, patterns.suspect) ~ ', ' ~ joined ~ ', ' ~ text ~ ')' if prefilter else joined) %}
    {% for rule in ga4kit.setting('pii').patterns if rule.value %}
        {% set pattern = 'if(' ~ ga4kit.is_pii_exempt(rule.name, none, parameter, event_name) ~ ', ' ~ ga4kit.literal(patterns.never) ~ ', ' ~ ga4kit.literal(rule.value) ~ ')' %}
        {% set masked.text = adapter.dispatch('replace_all', 'ga4kit')(masked.text, pattern, ga4kit.literal('[' ~ rule.name ~ ']')) %}
    {% endfor %}
    {{ return(masked.text) }}
{% endmacro %}

{# What the store keeps of a text. With redaction off, that is the argument as it stands. #}
{% macro redact(text, parameter=none) %}
    {% if not ga4kit.setting('pii').redact %}{{ return(text) }}{% endif %}
    {% if parameter is none %}{{ return(ga4kit.mask_pii(text, event_name='event_name')) }}{% endif %}
    {{ return("coalesce('[' || " ~ ga4kit.named_pii_type(text, parameter) ~ " || ']', " ~ ga4kit.mask_pii(text, parameter, 'event_name') ~ ')') }}
{% endmacro %}

{# GA4 files a text of digits as a number. A number has no room for a placeholder, so it becomes NULL. #}
{% macro redact_number(number, parameter) %}
    {% if not ga4kit.setting('pii').redact %}{{ return(number) }}{% endif %}
    {% set patterns = ga4kit.pii_patterns() %}
    {% set card_only = dict(patterns, types={'card': patterns.types.card} if 'card' in patterns.types else {}) %}
    {% set text = 'cast(' ~ ga4kit.safe_cast(number, 'int') ~ ' as string)' %}
    {% set types = [ga4kit.named_pii_type(text, parameter), ga4kit.pii_type_of_piece(card_only, text, parameter, 'event_name')] %}
    {% for condition in ga4kit.own_pii_conditions(text, parameter, 'event_name').values() %}{% do types.append('if(' ~ condition ~ ", 'own', null)") %}{% endfor %}
    {{ return('case when ' ~ number ~ ' is null then null when coalesce(' ~ types | join(', ') ~ ') is null then ' ~ number ~ ' end') }}
{% endmacro %}

{% macro named_pii_type(text, parameter, event_name='event_name') %}
    {% set patterns = ga4kit.pii_patterns() %}
    {% set names = patterns.types.values() | map(attribute='names') | list + ga4kit.setting('pii').patterns | selectattr('parameter') | map(attribute='parameter') | list %}
    {% set type = ga4kit.pii_type_by_name(patterns, ga4kit.pii_type_of_name(patterns, parameter, event_name), text, parameter, event_name) %}
    {{ return('if(' ~ ga4kit.matches_whole(parameter, names | join('|')) ~ ', ' ~ type ~ ', null)') }}
{% endmacro %}

{# Google copies UTM tags into these records, and mailing tools put the reader's address in such tags. #}
{% macro redacted_campaign_columns() %}
    {% set is_wanted = ga4kit.setting('pii').redact and 'email' in ga4kit.pii_patterns().types %}
    {{ return(['collected_traffic_source', 'session_traffic_source_last_click', 'traffic_source'] if is_wanted else []) }}
{% endmacro %}

{# Only emails are looked for: the whole of `mask_pii` for each of these fields would near BigQuery's limit on a query's length. #}
{% macro redact_campaign(value, shape) %}
    {% set email = ga4kit.pii_patterns().types.email %}
    {% set fields = {} %}
    {% for name, field in shape.items() %}
        {% set member = value ~ '.' ~ name %}
        {% if name in ('manual_campaign', 'cross_channel_campaign') %}
            {% set member = ga4kit.redact_campaign(member, field) %}
        {% elif name.removeprefix('manual_') in ('name', 'campaign_name', 'source', 'medium', 'term', 'content') %}
            {% set is_kept = ga4kit.matches(member, '(?i)' ~ email.unless) ~ ' or ' ~ ga4kit.is_pii_exempt('email', member, 'cast(null as string)', 'event_name') %}
            {% set member = 'if(' ~ is_kept ~ ', ' ~ member ~ ', ' ~ ga4kit.replace_all(member, '(?i)' ~ email.value, '[email]') ~ ')' %}
        {% endif %}
        {% do fields.update({name: member}) %}
    {% endfor %}
    {{ return('if(' ~ value ~ ' is null, null, ' ~ ga4kit.struct(fields) ~ ')') }}
{% endmacro %}
