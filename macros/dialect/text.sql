{# Any text as a string literal. It never holds the opening of a comment, so it cannot pass for a marker. #}
{% macro literal(text) %}
    {{ return('cast(null as string)' if text is none else adapter.dispatch('text_literal', 'ga4kit')(text | string)) }}
{% endmacro %}
{% macro bigquery__text_literal(text) %}
    {% set escaped = text.replace('\\', '\\\\').replace("'", "\\'").replace('\n', '\\n').replace('\r', '\\r') %}
    {{ return("'" ~ escaped.replace('/*', '/\\x2a') ~ "'") }}
{% endmacro %}
{% macro duckdb__text_literal(text) %}
    {% set quoted = "'" ~ text.replace("'", "''") ~ "'" %}
    {{ return('(' ~ quoted.replace('/*', "/' || '*") ~ ')' if '/*' in text else quoted) }}
{% endmacro %}

{% macro quote(name) %}{{ return(adapter.dispatch('quote_name', 'ga4kit')(name | string)) }}{% endmacro %}
{% macro bigquery__quote_name(name) %}`{{ name.replace('\\', '\\\\').replace('`', '\\`') }}`{% endmacro %}
{% macro duckdb__quote_name(name) %}"{{ name.replace('"', '""') }}"{% endmacro %}

{% macro quote_each(names) %}
    {% set quoted = [] %}
    {% for name in names %}{% do quoted.append(ga4kit.quote(name)) %}{% endfor %}
    {{ return(quoted) }}
{% endmacro %}

{% macro is_one_of(value, texts) %}
    {% set literals = [] %}
    {% for text in texts %}{% do literals.append(ga4kit.literal(text)) %}{% endfor %}
    {{ return(value ~ ' in (' ~ literals | join(', ') ~ ')' if literals else 'false') }}
{% endmacro %}

{# Patterns are RE2 on both engines, given here as plain text. #}
{% macro any_text_pattern(texts) %}
    {% set escaped = [] %}
    {% for text in texts %}{% do escaped.append(modules.re.sub('([][\\\\.^$*+?(){}|])', '\\\\\\1', text | string)) %}{% endfor %}
    {{ return('(?:' ~ escaped | join('|') ~ ')') }}
{% endmacro %}

{% macro matches(value, pattern) %}{{ return(adapter.dispatch('matches', 'ga4kit')(value, ga4kit.literal(pattern))) }}{% endmacro %}
{% macro bigquery__matches(value, pattern) %}regexp_contains({{ value }}, {{ pattern }}){% endmacro %}
{% macro duckdb__matches(value, pattern) %}regexp_matches({{ value }}, {{ pattern }}){% endmacro %}

{# The pattern's one group; NULL where it is empty or nothing matches. #}
{% macro extract(value, pattern) -%}
    nullif({{ adapter.dispatch('first_group', 'ga4kit')(value, ga4kit.literal(pattern)) }}, '')
{%- endmacro %}
{% macro bigquery__first_group(value, pattern) %}regexp_extract({{ value }}, {{ pattern }}){% endmacro %}
{% macro duckdb__first_group(value, pattern) %}regexp_extract({{ value }}, {{ pattern }}, 1){% endmacro %}

{% macro replace_all(value, pattern, replacement) %}
    {{ return(adapter.dispatch('replace_all', 'ga4kit')(value, ga4kit.literal(pattern), ga4kit.literal(replacement))) }}
{% endmacro %}
{% macro bigquery__replace_all(value, pattern, replacement) %}regexp_replace({{ value }}, {{ pattern }}, {{ replacement }}){% endmacro %}
{% macro duckdb__replace_all(value, pattern, replacement) %}regexp_replace({{ value }}, {{ pattern }}, {{ replacement }}, 'g'){% endmacro %}

{# Percent-decoding. Text that does not decode to UTF-8 stays as it is. #}
{% macro percent_decode(value) %}{{ return(adapter.dispatch('percent_decode', 'ga4kit')(value)) }}{% endmacro %}
{% macro duckdb__percent_decode(value) %}coalesce(try(url_decode({{ value }})), {{ value }}){% endmacro %}
{% macro bigquery__percent_decode(value) -%}
    (
        select if(strpos(decoding.decoded, '\ufffd') > 0, decoding.encoded, coalesce(decoding.decoded, {{ value }}))
        from (
            select
                string_agg(piece, '' order by piece_offset) as encoded,
                safe_convert_bytes_to_string(string_agg(
                    if(regexp_contains(piece, '^%[0-9a-fA-F]{2}$'), from_hex(substr(piece, 2)), cast(piece as bytes)),
                    b'' order by piece_offset
                )) as decoded
            from unnest(regexp_extract_all({{ value }}, '%[0-9a-fA-F]{2}|[^%]+|%')) as piece with offset as piece_offset
        ) as decoding
    )
{%- endmacro %}
