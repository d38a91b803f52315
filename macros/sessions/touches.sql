{% macro touch_parts() %}{{ return(['source', 'medium', 'campaign', 'term', 'content']) }}{% endmacro %}

{# NULL for the placeholders that GA4 writes where it knows nothing. #}
{% macro tag_value(text) %}if(lower(trim({{ text }})) in ('', '(direct)', '(none)', '(not set)'), null, {{ text }}){% endmacro %}

{# Whether the columns `<prefix>_source`, `_medium` and `_campaign` make a touch. #}
{% macro is_touch(prefix) -%}
    case
        when {{ prefix }}_medium = 'referral' then not (coalesce(ignore_referrer, false) or {{ ga4kit.is_ignored_host(prefix ~ '_source') }})
        else coalesce({{ prefix }}_source, {{ prefix }}_medium, nullif(nullif({{ prefix }}_campaign, '(organic)'), '(referral)')) is not null
    end
{%- endmacro %}

{# URL parameters that prove a paid click. The user's come first. #}
{% macro click_ids() %}
    {{ return(ga4kit.setting('sessions').click_ids + [
        {'name': 'gclid', 'source': 'google', 'medium': 'cpc'},
        {'name': 'gbraid', 'source': 'google', 'medium': 'cpc'},
        {'name': 'wbraid', 'source': 'google', 'medium': 'cpc'},
        {'name': 'msclkid', 'source': 'bing', 'medium': 'cpc'},
    ]) }}
{% endmacro %}

{% macro has_click_id(name) %}
    {{ return('touch_gclid is not null' if name == 'gclid' else ga4kit.encoded_query_param(name, 'page_query') ~ ' is not null') }}
{% endmacro %}

{# What one of the user's source rules says of a part: its text, its SQL, or else what the default rules found. #}
{% macro rule_value(rule, part, otherwise) %}
    {% set value = '(' ~ rule[part ~ '_sql'] ~ '\n)' if rule[part ~ '_sql'] else ga4kit.literal(rule[part]) if rule[part] else otherwise %}
    {{ return('lower(' ~ value ~ ')' if part in ('source', 'medium') else value) }}
{% endmacro %}
