{# Regular expressions made from macros/data/sources.sql. #}
{% macro top_level_pattern() %}{{ return('(?:(?:ac|co|com|edu|go|gov|ne|net|or|org)\\.[a-z]{2}|[a-z]{2,})') }}{% endmacro %}

{# What follows a known name in its hosts. A free choice of top level would take in strangers' domains. #}
{% macro known_top_level_pattern() %}{{ return('(?:(?:(?:co|com|ne)\\.)?[a-z]{2}|com|net|org|app|social)') }}{% endmacro %}

{% macro sources_pattern(group) %}
    {% set choices = group.get('patterns', []) | list %}
    {% if group.names %}
        {% set names = ga4kit.any_text_pattern(group.names) %}
        {% do choices.extend([names, '(?:.+\\.)?' ~ names ~ '\\.' ~ ga4kit.known_top_level_pattern()]) %}
    {% endif %}
    {% if group.domains %}{% do choices.append('(?:.+\\.)?' ~ ga4kit.any_text_pattern(group.domains | map('lower'))) %}{% endif %}
    {% if group.hosts %}{% do choices.append(ga4kit.any_text_pattern(group.hosts)) %}{% endif %}
    {{ return('^(?:' ~ choices | join('|') ~ ')$') }}
{% endmacro %}

{# `shopping`, `video`, `social`, `search` or NULL, for a lower-case source. The user's list comes first. #}
{% macro source_category(source) -%}
    {%- set known = fromyaml(ga4kit.sources()) -%}
    case
        {%- for category, pairs in ga4kit.setting('sessions').source_categories | dictsort | groupby(1) %}
        when {{ ga4kit.is_one_of(source, pairs | map('first') | map('lower')) }} then {{ ga4kit.literal(category) }}
        {%- endfor %}
        {%- for category, group in known.categories.items() %}
        when {{ ga4kit.matches(source, ga4kit.sources_pattern(group)) }} then '{{ category }}'
        {%- endfor %}
        when {{ ga4kit.is_one_of(source, known.search_engines + known.search_hosts.values() | list) }} or {{ ga4kit.search_engine(source) }} is not null then 'search'
    end
{%- endmacro %}

{% macro search_engine(host) -%}
    {%- set known = fromyaml(ga4kit.sources()) -%}
    {%- set pattern = '^' ~ known.search_prefix ~ '(' ~ ga4kit.any_text_pattern(known.search_engines) ~ ')\\.' ~ ga4kit.known_top_level_pattern() ~ '$' -%}
    case {{ host }}
        {%- for search_host, name in known.search_hosts.items() %} when '{{ search_host }}' then '{{ name }}'{% endfor %}
        else {{ ga4kit.extract(host, pattern) }}
    end
{%- endmacro %}

{% macro is_ai_assistant(source) %}{{ return(ga4kit.matches(source, ga4kit.sources_pattern(fromyaml(ga4kit.sources()).ai_assistants))) }}{% endmacro %}

{# The part of a host that one owner holds: example.co.uk of shop.example.co.uk. #}
{% macro site_domain(host) %}
    {% set shared = ga4kit.any_text_pattern(fromyaml(ga4kit.sources()).shared_domains) %}
    {{ return('coalesce(' ~ ga4kit.extract(host, '([^.]+\\.(?:' ~ shared ~ '|' ~ ga4kit.top_level_pattern() ~ '))$') ~ ', ' ~ host ~ ')') }}
{% endmacro %}

{# True for a referring host that is the site itself, or on the exclusion list. #}
{% macro is_ignored_host(host) -%}
    {%- set settings = ga4kit.setting('sessions') -%}
    {%- set domains = settings.own_domains + settings.referral_exclusions
        + (fromyaml(ga4kit.sources()).referral_exclusions if settings.default_referral_exclusions else []) -%}
    case
        when {{ host }} = page_hostname then true
        {%- if domains %}
        when {{ ga4kit.matches(host, ga4kit.sources_pattern({'domains': domains})) }} then true
        {%- endif %}
        else coalesce({{ ga4kit.site_domain(host) }} = {{ ga4kit.site_domain('page_hostname') }}, false)
    end
{%- endmacro %}
