{# Labels describe an item and never split it. Each travels as text behind one digit, the depth of the step that gave
   it, so that every level of aggregation can keep the one from furthest down the funnel. #}
{% macro item_labels() %}
    {% set names = ga4kit.item_names() %}
    {{ return(names[1:] + ga4kit.setting('item_funnel').attributes | reject('in', names) | unique | list) }}
{% endmacro %}

{% macro ranked_label(value, depth) %}cast({{ depth }} as string) || {{ ga4kit.item_text('cast(' ~ value ~ ' as string)') }}{% endmacro %}
{% macro plain_label(ranked) %}coalesce(substr({{ ranked }}, 2), '(not set)'){% endmacro %}

{# An aggregate. Where the deepest step has several values it says so, but any of an item's names will do. #}
{% macro deepest_label(ranked, name) -%}
    {%- if name == 'item_name' -%}
        max({{ ranked }})
    {%- else -%}
        {%- set least = 'min(cast(9 - cast(substr(' ~ ranked ~ ', 1, 1) as int64) as string) || substr(' ~ ranked ~ ', 2))' -%}
        if(substr({{ least }}, 2) = substr(max({{ ranked }}), 2), max({{ ranked }}), substr(max({{ ranked }}), 1, 1) || '(several)')
    {%- endif -%}
{%- endmacro %}

{# For `mask_columns`: `item_key`, and each label's text as `_label_text_<n>`. #}
{% macro describe_item_columns() %}
    {% set columns = [{'sql': 'item_key', 'name': ga4kit.item_names()[0], 'is_string': true}] %}
    {% for label in ga4kit.item_labels() %}{% do columns.append({'sql': '_label_text_' ~ loop.index, 'name': label, 'is_string': true}) %}{% endfor %}
    {{ return(columns) }}
{% endmacro %}
