{# The settings of a build from the seeds, chosen so that every model has rows. A generated config replaces them. #}
{% macro sample_config() %}
params: [{name: coupon}]
attribution:
  touchpoints: source_change
  conversions:
    - {name: purchase}
    - {name: sign_up, events: [sign_up], closing: false}
{% endmacro %}
