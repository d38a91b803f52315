{# The events that come before a purchase, each with its depth in the funnel. A purchase has depth 9. #}
{% macro funnel_steps() %}
    {{ return({
        'view_promotion': 1, 'select_promotion': 1, 'view_item_list': 1, 'select_item': 2, 'view_item': 3,
        'add_to_wishlist': 4, 'add_to_cart': 5, 'remove_from_cart': 5, 'view_cart': 6, 'begin_checkout': 7,
        'add_shipping_info': 8, 'add_payment_info': 8,
    }) }}
{% endmacro %}

{# The two fields that name an item: the one that identifies it, then the other. #}
{% macro item_names() %}
    {{ return(['item_name', 'item_id'] if ga4kit.setting('item_funnel').item_key == 'item_name' else ['item_id', 'item_name']) }}
{% endmacro %}

{% macro item_key(item) -%}
    coalesce({% for name in ga4kit.item_names() %}{{ ga4kit.item_text(item ~ '.' ~ name) }}, {% endfor %}'(not set)')
{%- endmacro %}

{# A field of the list that `item` appears in. Where the event's parameter of that name is stored, it stands in. #}
{% macro list_field(name) %}
    {% set values = [ga4kit.item_text('item.' ~ name)] %}
    {% for stored in ga4kit.stored_fields() if stored.kind == 'param' and stored.name == name %}
        {% do values.append(ga4kit.item_text('cast(events.' ~ ga4kit.quote(stored.column) ~ ' as string)')) %}
    {% endfor %}
    {{ return('coalesce(' ~ values | join(', ') ~ ')') }}
{% endmacro %}
