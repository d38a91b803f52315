{# Both engines accept `string`, `int64`, `bool`, `date` and `timestamp` as they stand.
   A shape is a scalar's name, a dict for a struct, or a list of one shape for an array. #}
{% macro type(shape) %}{{ return(adapter.dispatch('type', 'ga4kit')(shape)) }}{% endmacro %}

{% macro bigquery__type(shape) %}
    {% if shape is string %}{{ return({'int': 'int64', 'float': 'float64'}.get(shape, shape)) }}{% endif %}
    {% if shape is mapping %}{{ return('struct<' ~ ga4kit.typed_fields(shape) ~ '>') }}{% endif %}
    {{ return('array<' ~ ga4kit.bigquery__type(shape[0]) ~ '>') }}
{% endmacro %}

{% macro duckdb__type(shape) %}
    {% if shape is string %}
        {{ return({'int': 'int64', 'float': 'double', 'numeric': 'decimal(38, 9)'}.get(shape, shape)) }}
    {% endif %}
    {% if shape is mapping %}{{ return('struct(' ~ ga4kit.typed_fields(shape) ~ ')') }}{% endif %}
    {{ return(ga4kit.duckdb__type(shape[0]) ~ '[]') }}
{% endmacro %}

{% macro typed_fields(shape) %}
    {% set fields = [] %}
    {% for name, field in shape.items() %}{% do fields.append(ga4kit.quote(name) ~ ' ' ~ ga4kit.type(field)) %}{% endfor %}
    {{ return(fields | join(', ')) }}
{% endmacro %}

{# What stands for a missing value. BigQuery cannot store a NULL array, so on both engines that is an empty one. #}
{% macro missing(shape) %}
    {{ return('cast(' ~ ('null' if shape is string or shape is mapping else '[]') ~ ' as ' ~ ga4kit.type(shape) ~ ')') }}
{% endmacro %}

{% macro safe_cast(value, shape) %}{{ return(adapter.dispatch('cast_or_null', 'ga4kit')(value, ga4kit.type(shape))) }}{% endmacro %}
{% macro bigquery__cast_or_null(value, type) %}safe_cast({{ value }} as {{ type }}){% endmacro %}
{% macro duckdb__cast_or_null(value, type) %}try_cast({{ value }} as {{ type }}){% endmacro %}

{% macro to_float(value) %}cast({{ value }} as {{ ga4kit.type('float') }}){% endmacro %}

{# The engines print floats differently. Fifteen digits, or seventeen where those lose something, are equal on both. #}
{% macro float_to_string(value) -%}
    {%- set short = adapter.dispatch('printf', 'ga4kit')('%.15g', value) -%}
    if({{ ga4kit.safe_cast(short, 'float') }} = {{ value }}, {{ short }}, {{ adapter.dispatch('printf', 'ga4kit')('%.17g', value) }})
{%- endmacro %}
{% macro bigquery__printf(format, value) %}format('{{ format }}', {{ value }}){% endmacro %}
{% macro duckdb__printf(format, value) %}printf('{{ format }}', {{ value }}){% endmacro %}
