{# The keys of var `ga4kit_costs`. Prices are Google's list prices in USD for the US multi-region. #}
{% macro cost_defaults() %}
region: null
projects: null
path: null
start_date: 2000-01-01
storage: true
currency: USD
prices:
  tib: 6.25
  slot_hour: 0.06
  active_logical_gib_month: 0.02
  long_term_logical_gib_month: 0.01
  active_physical_gib_month: 0.04
  long_term_physical_gib_month: 0.02
{% endmacro %}
