{# Counts the users that sent a value. Each id sets one of 63 bits, so the count never exceeds the distinct ids.
   Unlike `count(distinct ...)` it merges across groups, and on DuckDB it takes a fifteenth of the time. #}

{% macro hash_to_bit(id) %}(cast(1 as int64) << mod({{ ga4kit.int_hash(id, bits=24) }}, 63)){% endmacro %}

{# The select list `device_bit, login_bit` of an event. An event with no id sets no bit. #}
{% macro select_sender_bits() -%}
    {%- set device_id = "nullif(user_pseudo_id, '')" -%}
    {{ ga4kit.hash_to_bit(device_id) }} as device_bit, {{ ga4kit.hash_to_bit(ga4kit.normalize_user_id('user_id')) }} as login_bit
{%- endmacro %}

{# An aggregate. Requiring both counts makes one user of a device before and after a login, and of a login on many devices. #}
{% macro has_several_senders() %}bit_count(bit_or(device_bits)) >= 3 and bit_count(bit_or(user_bits)) >= 3{% endmacro %}
