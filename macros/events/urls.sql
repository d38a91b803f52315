{# Each pattern can be matched in one pass with no choice to make, which RE2 does six times as fast. #}
{% macro url_host(url) -%}
    {%- set without_login = ga4kit.replace_all(url, '^([^:/?#]+://)[^/?#]*@', '\\1') -%}
    lower({{ ga4kit.extract('if(strpos(' ~ url ~ ", '@') > 0, " ~ without_login ~ ', ' ~ url ~ ')', '^[^:/?#]+://([^:/?#]*)') }})
{%- endmacro %}

{% macro url_path(url) -%}
    coalesce({{ ga4kit.extract('regexp_replace(' ~ url ~ ", '^[^:/?#]+://[^/?#]*', '')", '^([^?#]*)') }}, if({{ url }} != '', '/', null))
{%- endmacro %}

{% macro url_query(url) %}if(strpos({{ url }}, '?') > 0, {{ ga4kit.extract(url, '^[^?#]*\\?([^#]*)') }}, null){% endmacro %}

{# The first value of a query parameter, decoded. #}
{% macro query_param(name, query='page_query') %}
    {{ return(ga4kit.percent_decode('replace(' ~ ga4kit.encoded_query_param(name, query) ~ ", '+', ' ')")) }}
{% endmacro %}

{% macro encoded_query_param(name, query) %}{{ return(ga4kit.extract(query, '(?:^|&)' ~ ga4kit.query_name_pattern([name]) ~ '=([^&]*)')) }}{% endmacro %}

{% macro query_name_pattern(names) %}
    {{ return(ga4kit.any_text_pattern((names + names | map('urlencode') | list) | unique(case_sensitive=true))) }}
{% endmacro %}

{% macro join_queries(first, second) %}coalesce({{ first }} || '&' || {{ second }}, {{ first }}, {{ second }}){% endmacro %}
