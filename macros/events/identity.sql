{# Two rows are the same event if these agree, and their `event_content()` too. #}
{% macro event_key_columns() %}
    {{ return([
        'property_id', 'event_date', 'event_timestamp', 'event_name', 'user_pseudo_id', 'user_id', 'stream_id',
        'batch_page_id', 'batch_ordering_id', 'batch_event_index',
    ]) }}
{% endmacro %}

{% macro event_key() %}
    {% set texts = [] %}
    {% for column in ga4kit.event_key_columns() %}{% do texts.append('cast(' ~ column ~ ' as string)') %}{% endfor %}
    {{ return(ga4kit.join_unambiguously(texts)) }}
{% endmacro %}

{# From the columns `event_key`, `content`, `has_sibling` (another content has the same key) and `copy_number`. #}
{% macro derive_event_id() -%}
    {{ ga4kit.md5("event_key || if(has_sibling, content, '') || if(copy_number > 1, '#' || cast(copy_number as string), '')") }}
{%- endmacro %}

{% macro event_content() %}
    {% if not execute %}{{ return('null') }}{% endif %}
    {% set texts = [] %}
    {% for name, shape in ga4kit.export_columns().items() if name in ('event_params', 'ecommerce', 'items') %}
        {% do texts.append(ga4kit.canonical_text(name, shape)) %}
    {% endfor %}
    {{ return(ga4kit.md5('concat(' ~ texts | join(", '|', ") ~ ')')) }}
{% endmacro %}

{# A text that is equal on both engines, and for parameters in any order. #}
{% macro canonical_text(value, shape, depth=0) %}
    {% if shape is string %}{{ return(ga4kit.float_to_string(value) if shape == 'float' else 'cast(' ~ value ~ ' as string)') }}{% endif %}
    {% if shape is mapping %}
        {% set texts = [] %}
        {% for name, field in shape.items() %}{% do texts.append(ga4kit.canonical_text(value ~ '.' ~ name, field, depth)) %}{% endfor %}
        {{ return(ga4kit.join_unambiguously(texts)) }}
    {% endif %}
    {% set element = 'part_' ~ depth %}
    {% set text = ga4kit.canonical_text(element, shape[0], depth + 1) %}
    {% if 'key' in shape[0] %}{{ return(ga4kit.array_sorted_text(value, element, text)) }}{% endif %}
    {{ return('coalesce(array_to_string(' ~ ga4kit.array_map(value, element, text) ~ ", ','), '')") }}
{% endmacro %}

{# A window over whole rows doubles DuckDB's time and memory, so there a narrow pass first finds the few rows of
   `rows` that may share their key. BigQuery might bill that pass, so there every row may, and this is none. #}
{% macro may_share_key(rows) %}{{ return(adapter.dispatch('may_share_key', 'ga4kit')(rows)) }}{% endmacro %}
{% macro bigquery__may_share_key(rows) %}{{ return(none) }}{% endmacro %}
{% macro duckdb__may_share_key(rows) -%}
    {%- set key = 'hash(property_id, event_timestamp, event_name, user_pseudo_id, batch_event_index)' -%}
    {{ key }} in (select {{ key }} from {{ rows }} group by 1 having count(*) > 1)
{%- endmacro %}
