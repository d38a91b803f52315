{# The local value in the parameters of a purchase or refund. The app stores send their amounts in millionths. #}
{% macro get_sent_order_value() -%}
    {%- set price = 'if(' ~ ga4kit.is_in_range('param_price / 1000000', 'local_amount') ~ ', param_price, null)' -%}
    {%- set quantity = 'coalesce(' ~ ga4kit.null_out_of_range('param_quantity', 'count') ~ ', 1)' -%}
    if(event_name in ('purchase', 'refund'), param_value, coalesce(param_value, {{ price }} * {{ quantity }}) / 1000000)
{%- endmacro %}

{# These three read the array element `item`. `unit` is '' or '_in_usd'. #}
{% macro get_item_quantity() %}coalesce({{ ga4kit.null_out_of_range('item.quantity', 'count') }}, 1){% endmacro %}

{% macro multiply_item_price(unit) %}{{ ga4kit.validate_amount('item.price' ~ unit, unit) }} * {{ ga4kit.get_item_quantity() }}{% endmacro %}

{% macro item_revenue(unit='') -%}
    coalesce({{ ga4kit.validate_amount('item.item_revenue' ~ unit, unit) }}, {{ ga4kit.validate_amount(ga4kit.multiply_item_price(unit), unit) }})
{%- endmacro %}

{# `amount` at the exchange rate `target_amount` / `source_amount`, in `unit`. A divisor near 0 would overflow FLOAT64. #}
{% macro convert_amount(amount, source_amount, target_amount, unit) %}
    {% set divisor = 'if(abs(' ~ source_amount ~ ') >= 1e-9, ' ~ source_amount ~ ', null)' %}
    {{ return(ga4kit.validate_amount(amount ~ ' * ' ~ target_amount ~ ' / ' ~ divisor, unit)) }}
{% endmacro %}

{# The part of `amount` that keeps its running total over the named window within `limit`. NULL where `limit` is. #}
{% macro within_limit(amount, limit, window) -%}
    {%- set own, most = ga4kit.safe_cast(amount, 'numeric'), ga4kit.safe_cast(limit, 'numeric') -%}
    {%- set room = most ~ ' - (sum(' ~ own ~ ') over (' ~ window ~ ' rows unbounded preceding) - ' ~ own ~ ')' -%}
    if({{ limit }} is null, null, {{ ga4kit.to_float('greatest(0, least(' ~ own ~ ', ' ~ room ~ '))') }})
{%- endmacro %}
