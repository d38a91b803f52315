{# The columns that GA4's tables pseudonymous_users_* and users_* have in common, as shapes (see `type`). #}
{% macro user_export_schema() %}
user_info: {last_active_timestamp_micros: int, user_first_touch_timestamp_micros: int, first_purchase_date: string}
device: {operating_system: string, category: string, mobile_brand_name: string, mobile_model_name: string,
  unified_screen_name: string}
geo: {city: string, country: string, continent: string, region: string}
audiences:
  - {id: int, name: string, membership_start_timestamp_micros: int, membership_expiry_timestamp_micros: int, npa: bool}
user_properties:
  - {key: string, value: {string_value: string, set_timestamp_micros: int, user_property_name: string}}
user_ltv: {revenue_in_usd: float, sessions: int, engagement_time_millis: int, purchases: int, engaged_sessions: int,
  session_duration_micros: int}
predictions: {in_app_purchase_score_7d: float, purchase_score_7d: float, churn_score_7d: float,
  revenue_28d_in_usd: float}
privacy_info: {is_limited_ad_tracking: string, is_ads_personalization_allowed: string}
occurrence_date: string
last_updated_date: string
{% endmacro %}
