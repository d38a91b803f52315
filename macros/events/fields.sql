{# A field is {kind, name, type}. Its kind is `param`, `user_property`, `query_param`, `column` (of ga4_events, with
   dots for nested ones) or `sql`. This is its value on a row of ga4_events; a flat column serves where there is one,
   since reading a parameter from the array pays for the whole array. #}
{% macro field(spec) %}
    {% for stored in ga4kit.stored_fields() if stored.kind == spec.kind and stored.name == spec.name and stored.type == spec.get('type', 'string') %}
        {{ return(ga4kit.quote(stored.column)) }}
    {% endfor %}
    {{ return(ga4kit.extract_field(spec)) }}
{% endmacro %}

{% macro extract_field(spec) %}
    {% set type = spec.get('type', 'string') %}
    {% if spec.kind == 'param' %}{{ return(ga4kit.param(spec.name, type)) }}{% endif %}
    {% if spec.kind == 'user_property' %}{{ return(ga4kit.param(spec.name, type, 'user_properties')) }}{% endif %}
    {% if spec.kind == 'query_param' %}{{ return(ga4kit.text_as(ga4kit.query_param(spec.name), type)) }}{% endif %}
    {% if spec.kind == 'item_param' %}{{ return(ga4kit.param(spec.name, type, 'item.item_params')) }}{% endif %}
    {% set parts = ['item', ga4kit.quote(spec.name)] if spec.kind == 'item_column' else [] %}
    {% for part in spec.name.split('.') if spec.kind == 'column' %}{% do parts.append(ga4kit.quote(part)) %}{% endfor %}
    {% set value = parts | join('.') or '(' ~ spec.name ~ '\n)' %}
    {% if 'type' not in spec %}{{ return(value) }}{% endif %}
    {{ return(ga4kit.text_as('cast(' ~ value ~ ' as string)', type)) }}
{% endmacro %}

{# The fields that have a column in ga4_stored_events: the standard parameters, then the user's. #}
{% macro stored_fields() %}
    {% set timestamp_param = ga4kit.setting('event_id').timestamp_param %}
    {% set fields = {} %}
    {% for kind, specs in [
        ('param', fromyaml(ga4kit.standard_params())),
        ('param', [{'name': timestamp_param, 'type': 'int', 'column': 'custom_timestamp'}] if timestamp_param else []),
        ('param', ga4kit.setting('params')),
        ('user_property', ga4kit.setting('user_properties')),
        ('query_param', ga4kit.setting('query_params')),
    ] %}
        {% for spec in specs %}
            {% set column = spec.column or spec.name %}
            {% do fields.setdefault(column, {'kind': kind, 'name': spec.name, 'type': spec.type or 'string', 'column': column}) %}
        {% endfor %}
    {% endfor %}
    {{ return(fields.values() | list) }}
{% endmacro %}

{# `items`, each with a further field for every configured item parameter. #}
{% macro with_item_params(items) %}
    {% set specs = ga4kit.setting('item_params') %}
    {% if not specs %}{{ return(items) }}{% endif %}
    {% set fields = {} %}
    {% for name in ga4kit.export_columns()['items'][0] %}{% do fields.update({name: 'item.' ~ name}) %}{% endfor %}
    {% for spec in specs %}
        {% do fields.update({spec.column or spec.name: ga4kit.param(spec.name, spec.type or 'string', 'item.item_params')}) %}
    {% endfor %}
    {{ return(ga4kit.array_map(items, 'item', ga4kit.struct(fields))) }}
{% endmacro %}

{% macro event_order() -%}
    event_timestamp nulls first, batch_page_id nulls first, batch_ordering_id nulls first, batch_event_index nulls first, event_id
{%- endmacro %}

{% macro is_view() %}event_name in ('page_view', 'screen_view'){% endmacro %}
{% macro is_key_event() %}{{ ga4kit.is_one_of('event_name', ga4kit.setting('key_events')) }}{% endmacro %}
{% macro viewed_page() %}if(event_name = 'screen_view', coalesce(screen_name, screen_class), coalesce(page_path, screen_name, screen_class)){% endmacro %}

{% macro store_purchase_events() %}{{ return(['in_app_purchase', 'app_store_subscription_convert', 'app_store_subscription_renew']) }}{% endmacro %}
{% macro is_purchase() %}{{ ga4kit.is_one_of('event_name', ['purchase'] + ga4kit.store_purchase_events()) }}{% endmacro %}
{% macro is_refund() %}event_name in ('refund', 'app_store_refund'){% endmacro %}

{% macro transaction_id_in(text) %}if(lower(trim({{ text }})) in ('', '(not set)', 'undefined', 'null'), null, {{ text }}){% endmacro %}
