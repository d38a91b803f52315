{# What is taken out of a text before it is stored. With default settings, nothing. #}
{% macro scrub(text, parameter=none) %}{{ return(ga4kit.redact(ga4kit.strip_query_params(text), parameter)) }}{% endmacro %}

{% macro strip_query_params(text) %}
    {% set names = ga4kit.setting('strip_query_params') %}
    {% if not names %}{{ return(text) }}{% endif %}
    {% set pair = '(?i:' ~ ga4kit.query_name_pattern(names) ~ ')=[^&#]*' %}
    {% set without_later = ga4kit.replace_all(text, '&' ~ pair, '') %}
    {% set without_first = ga4kit.replace_all(ga4kit.replace_all(without_later, '\\?' ~ pair ~ '&', '?'), '\\?' ~ pair, '') %}
    {{ return('if(strpos(' ~ text ~ ", '?') > 0, " ~ without_first ~ ', ' ~ text ~ ')') }}
{% endmacro %}

{# A column of the export with the text of each parameter, user property and item parameter scrubbed. #}
{% macro scrub_nested(value, shape, depth=0, parameter=none) %}
    {% if shape is string or 'string_value' not in shape | string or ga4kit.scrub('text') == 'text' %}{{ return(value) }}{% endif %}
    {% if shape is not mapping %}
        {% set element = 'scrubbed_' ~ depth %}
        {{ return(ga4kit.array_map(value, element, ga4kit.scrub_nested(element, shape[0], depth + 1))) }}
    {% endif %}
    {% set fields = {} %}
    {% for name, field in shape.items() %}
        {% set member = value ~ '.' ~ name %}
        {% do fields.update({name:
            ga4kit.scrub(member, parameter) if name == 'string_value'
            else ga4kit.redact_number(member, parameter) if name in ('int_value', 'double_value')
            else ga4kit.scrub_nested(member, field, depth, value ~ '.key')
        }) %}
    {% endfor %}
    {{ return(ga4kit.struct(fields)) }}
{% endmacro %}

{# The stripped parameters of the page's URL that still feed a source or a configured column, as a query. #}
{% macro needed_stripped_query() %}
    {% set stripped = ga4kit.setting('strip_query_params') | map('lower') | list %}
    {% set needed = ['utm_source', 'utm_medium', 'utm_campaign', 'utm_term', 'utm_content']
        + (ga4kit.click_ids() + ga4kit.setting('query_params')) | map(attribute='name') | list %}
    {% set pairs = [] %}
    {% for name in needed | unique(case_sensitive=true) if name | lower in stripped %}
        {% set value = ga4kit.encoded_query_param(name, ga4kit.url_query(ga4kit.param('page_location'))) %}
        {% do pairs.append('coalesce(' ~ ga4kit.literal('&' ~ name | urlencode ~ '=') ~ ' || ' ~ value ~ ", '')") %}
    {% endfor %}
    {{ return('nullif(substr(concat(' ~ pairs | join(', ') ~ "), 2), '')" if pairs else 'cast(null as string)') }}
{% endmacro %}
