{# How far back a refund looks for the dimensions of its order. #}
{% macro refund_reach_days() %}{{ return(366) }}{% endmacro %}

{% macro is_order_of_refund(order, refund) -%}
    {{ refund }}.order_event_id = {{ order }}.event_id
    and {{ order }}.transaction_date between {{ ga4kit.add_days(refund ~ '.refund_date', -ga4kit.refund_reach_days()) }} and {{ refund }}.refund_date
{%- endmacro %}

{# NULL for the placeholders that GA4 writes into an item's empty fields. #}
{% macro item_text(text) %}nullif(nullif({{ text }}, ''), '(not set)'){% endmacro %}

{# A visitor can send any text as the currency. No currency code has six characters, and no personal value has fewer. #}
{% macro mask_currency(currency) %}if(length({{ currency }}) >= 6, '(invalid)', {{ currency }}){% endmacro %}
