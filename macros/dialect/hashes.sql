{% macro md5(text) %}{{ return(adapter.dispatch('hex_digest', 'ga4kit')('md5', text)) }}{% endmacro %}
{% macro sha256(text) %}{{ return(adapter.dispatch('hex_digest', 'ga4kit')('sha256', text)) }}{% endmacro %}
{% macro bigquery__hex_digest(function, text) %}to_hex({{ function }}({{ text }})){% endmacro %}
{% macro duckdb__hex_digest(function, text) %}{{ function }}({{ text }}){% endmacro %}

{# A non-negative integer of up to 60 bits, equal on both engines. #}
{% macro int_hash(text, bits=60) %}cast('0x' || substr({{ ga4kit.md5(text) }}, 1, {{ bits // 4 }}) as int64){% endmacro %}

{# One text for several. Length prefixes keep ('ab', 'c') apart from ('a', 'bc'), and NULL from ''. #}
{% macro join_unambiguously(texts) -%}
    concat({% for text in texts %}coalesce(cast(length({{ text }}) as string) || ':' || {{ text }}, '-'){{ ', ' if not loop.last }}{% endfor %})
{%- endmacro %}

{% macro to_json(value) %}{{ return(adapter.dispatch('json_text', 'ga4kit')(value)) }}{% endmacro %}
{% macro bigquery__json_text(value) %}to_json_string({{ value }}){% endmacro %}
{% macro duckdb__json_text(value) %}coalesce(cast(to_json({{ value }}) as string), 'null'){% endmacro %}

{# A scalar subquery: the few rows of `query` as a JSON array, or NULL if it has none. #}
{% macro select_rows_as_json(query) %}(select '[' || string_agg({{ ga4kit.to_json('json_row') }}, ',') || ']' from ({{ query }}) as json_row){% endmacro %}

{# An aggregate that changes when any row of `alias` does, whatever their order. It differs between engines. #}
{% macro rows_fingerprint(alias) %}cast({{ adapter.dispatch('row_hash_sum', 'ga4kit')(alias) }} as string){% endmacro %}
{% macro bigquery__row_hash_sum(alias) %}sum(cast(farm_fingerprint(to_json_string({{ alias }})) as numeric)){% endmacro %}
{% macro duckdb__row_hash_sum(alias) %}sum(hash(to_json({{ alias }}))){% endmacro %}
