{# The configured conversions, numbered. One that names no events and no condition stands for ga4_transactions. #}
{% macro attribution_conversions(of_events) %}
    {% set chosen = [] %}
    {% for conversion in ga4kit.setting('attribution').conversions %}
        {% if (true if conversion.events or conversion.params or conversion.where else false) == of_events %}
            {% do chosen.append(dict(conversion, number=loop.index)) %}
        {% endif %}
    {% endfor %}
    {{ return(chosen) }}
{% endmacro %}

{% macro is_conversion_event(conversion) %}
    {% set conditions = [ga4kit.is_one_of('event_name', conversion.events)] if conversion.events else [] %}
    {% for name, values in (conversion.params or {}).items() %}
        {% do conditions.append(ga4kit.is_one_of(ga4kit.field({'kind': 'param', 'name': name, 'type': 'string'}), values)) %}
    {% endfor %}
    {% if conversion.where %}{% do conditions.append('(' ~ conversion.where ~ '\n)') %}{% endif %}
    {{ return(conditions | join(' and ')) }}
{% endmacro %}
