{# The configured models, each with its name and all its parameters. #}
{% macro attribution_models(type=none) %}
    {% set settings, parameters = ga4kit.setting('attribution'), ga4kit.setting('attribution_model_parameters') %}
    {% set models = [] %}
    {% for chosen in settings.models if type in (none, chosen.type) %}
        {% set filled = dict(parameters.get(chosen.type, {}), name=chosen.type, include_direct=settings.include_direct) %}
        {% for key, value in chosen.items() if value is not none %}{% do filled.update({key: value}) %}{% endfor %}
        {% do models.append(filled) %}
    {% endfor %}
    {{ return(models) }}
{% endmacro %}

{# A touch's claim on its conversion, from 0 to 1, among the touches that may earn credit. #}
{% macro touch_claim(rule) %}
    {% set is_first, is_last = 'eligible_number = 1', 'eligible_number = eligible_touches' %}
    {% if rule.type == 'first_touch' %}if({{ is_first }}, 1, 0)
    {% elif rule.type == 'last_touch' %}if({{ is_last }}, 1, 0)
    {% elif rule.type in ('linear', 'participation') %}1
    {% elif rule.type == 'position_based' %}
        case
            when {{ is_first }} then {{ ga4kit.to_float(rule['first']) }}
            when {{ is_last }} then {{ ga4kit.to_float(rule['last']) }}
            else {{ ga4kit.to_float([0, (1 - rule['first'] - rule['last']) | round(12)] | max) }} / (eligible_touches - 2)
        end
    {% elif rule.type == 'time_decay' %}
        pow({{ ga4kit.to_float(0.5) }}, least(60, micros_before_latest / {{ ga4kit.micros_in(days=rule.half_life_days) }}))
    {% elif rule.type == 'markov' %}coalesce(removal_effect, 0) / touches_of_channel
    {% else %}{% do ga4kit.fail('unknown attribution model type "' ~ rule.type ~ '". See docs/attribution.md for the types.') %}
    {% endif %}
{% endmacro %}

{# Rounds alike on both engines, which their `round` to decimal places does not promise. #}
{% macro whole_units(value, units) %}floor({{ value }} * {{ units }} + {{ ga4kit.to_float(0.5) }}){% endmacro %}
