{# The valid range of each kind of number that comes from a tag or an input table. docs/tables.md states them.
   They keep sums and products within INT64, NUMERIC and TIMESTAMP, and the cents of a FLOAT64 total exact. #}
{% macro is_in_range(value, kind) %}
    {% set minimum, maximum = {
        'usd': [-1000000000, 1000000000],
        'local_amount': [-1000000000000, 1000000000000],
        'count': [-1000000000, 1000000000],
        'summand': [-1000000000000000, 1000000000000000],
        'cost_micros': [-1000000000000000000, 1000000000000000000],
        'timestamp_micros': [0, 32503679999999999],
    }[kind] %}
    {# Unlike abs(), BETWEEN accepts the minimum of INT64. It is false for NaN on both engines. #}
    {{ return('(' ~ value ~ ' between ' ~ minimum ~ ' and ' ~ maximum ~ ')') }}
{% endmacro %}

{% macro null_out_of_range(value, kind) %}{{ return('if(' ~ ga4kit.is_in_range(value, kind) ~ ', ' ~ value ~ ', null)') }}{% endmacro %}

{# `unit` is the suffix of an amount's column: '' for the local currency, else '_usd' or '_in_usd'. #}
{% macro validate_amount(value, unit) %}{{ return(ga4kit.null_out_of_range(value, 'usd' if unit else 'local_amount')) }}{% endmacro %}

{# True for a row of ga4_stored_events with a value that the package's models replace with NULL. #}
{% macro has_out_of_range_value() %}
    {% set event_checks = [
        ga4kit.is_in_range('event_timestamp', 'timestamp_micros'),
        ga4kit.is_in_range('engagement_time_msec', 'count'),
        ga4kit.is_in_range('event_value_in_usd', 'usd'),
    ] %}
    {% set order_checks = [
        ga4kit.is_in_range(ga4kit.get_sent_order_value(), 'local_amount'),
        ga4kit.is_in_range("if(upper(currency) = 'USD', coalesce(ecommerce.purchase_revenue, ecommerce.refund_value, " ~ ga4kit.get_sent_order_value() ~ '), null)', 'usd'),
        ga4kit.is_in_range('param_price / 1000000', 'local_amount'),
        ga4kit.is_in_range('param_quantity', 'count'),
    ] %}
    {% set item_checks = [ga4kit.is_in_range('item.quantity', 'count')] %}
    {% for unit, kind in [('', 'local_amount'), ('_in_usd', 'usd')] %}
        {% for name in ['purchase_revenue', 'refund_value', 'tax_value', 'shipping_value'] %}
            {% do order_checks.append(ga4kit.is_in_range('ecommerce.' ~ name ~ unit, kind)) %}
        {% endfor %}
        {% for value in ['item.price' ~ unit, 'item.item_revenue' ~ unit, 'item.item_refund' ~ unit, ga4kit.multiply_item_price(unit)] %}
            {% do item_checks.append(ga4kit.is_in_range(value, kind)) %}
        {% endfor %}
    {% endfor %}
    {% set invalid_items = ga4kit.array_map('order_items', 'item', '1', 'not (' ~ item_checks | join(' and ') ~ ')') %}
    {% set is_valid_order = (order_checks + ['array_length(' ~ invalid_items ~ ') = 0']) | join(' and ') %}
    {% do event_checks.append('if(' ~ ga4kit.is_purchase() ~ ' or ' ~ ga4kit.is_refund() ~ ', ' ~ is_valid_order ~ ', true)') %}
    {{ return('not coalesce(' ~ event_checks | join(' and ') ~ ', true)') }}
{% endmacro %}

{# That flag on a row of `events`. A model of the user's that replaces ga4_events need not keep the column. #}
{% macro get_out_of_range_flag(events) %}
    {% set is_dropped = execute and ga4kit.custom_model('events') and 'has_out_of_range_value' not in ga4kit.column_names(events) %}
    {{ return('false' if is_dropped else 'has_out_of_range_value') }}
{% endmacro %}

{# The post-hook of ga4_session_days, whose scan of the events counts the flag at almost no cost in bytes. #}
{% macro warn_out_of_range_values() %}
    {% set built_days = ga4kit.get_written_days().get(ga4kit.progress_of(this).render(), {}).get('days') if execute else none %}
    {% if not built_days %}{{ return('') }}{% endif %}
    {% set counts = [] %}
    {# Days with gaps make a long filter. #}
    {% for days in built_days | batch(120) %}
        {% set query %}
            select property_id, event_date, sum(out_of_range_events) as event_count
            from {{ this }}
            where {{ ga4kit.in_days('event_date', days) }} and out_of_range_events > 0
            group by property_id, event_date
        {% endset %}
        {% do counts.extend(run_query(query).rows) %}
    {% endfor %}
    {% for property_id, rows in counts | groupby('property_id') %}
        {% set days = rows | map(attribute='event_date') | sort(reverse=true) %}
        {% do exceptions.warn(
            'ga4kit: property ' ~ property_id ~ ' has an out-of-range number in ' ~ rows | sum(attribute='event_count') | int ~ ' event(s) on '
            ~ days[:10] | join(', ') ~ (' and ' ~ (days | length - 10) ~ ' earlier days' if days | length > 10 else '')
            ~ '. Those numbers count as not sent. Find the events with `has_out_of_range_value` in ga4_events.'
        ) %}
    {% endfor %}
    {{ return('') }}
{% endmacro %}
