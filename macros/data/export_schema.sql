{# The fields of the GA4 export that have a column of their own. A list of one entry is an array. #}
{% macro export_schema() %}
event_date: string
event_timestamp: int
event_name: string
event_params:
- key: string
  value: {string_value: string, int_value: int, float_value: float, double_value: float}
event_previous_timestamp: int
event_value_in_usd: float
event_bundle_sequence_id: int
event_server_timestamp_offset: int
user_id: string
user_pseudo_id: string
privacy_info: {analytics_storage: string, ads_storage: string, uses_transient_token: string}
user_properties:
- key: string
  value: {string_value: string, int_value: int, float_value: float, double_value: float, set_timestamp_micros: int}
user_first_touch_timestamp: int
user_ltv: {revenue: float, currency: string}
device:
  category: string
  mobile_brand_name: string
  mobile_model_name: string
  mobile_marketing_name: string
  mobile_os_hardware_model: string
  operating_system: string
  operating_system_version: string
  vendor_id: string
  advertising_id: string
  language: string
  is_limited_ad_tracking: string
  time_zone_offset_seconds: int
  browser: string
  browser_version: string
  web_info: {browser: string, browser_version: string, hostname: string}
geo: {city: string, country: string, continent: string, region: string, sub_continent: string, metro: string}
app_info: {id: string, version: string, install_store: string, firebase_app_id: string, install_source: string}
traffic_source: {name: string, medium: string, source: string}
stream_id: string
platform: string
event_dimensions: {hostname: string}
ecommerce: {total_item_quantity: int, purchase_revenue_in_usd: float, purchase_revenue: float, refund_value_in_usd: float,
  refund_value: float, shipping_value_in_usd: float, shipping_value: float, tax_value_in_usd: float, tax_value: float,
  unique_items: int, transaction_id: string}
items:
- item_id: string
  item_name: string
  item_brand: string
  item_variant: string
  item_category: string
  item_category2: string
  item_category3: string
  item_category4: string
  item_category5: string
  price_in_usd: float
  price: float
  quantity: int
  item_revenue_in_usd: float
  item_revenue: float
  item_refund_in_usd: float
  item_refund: float
  coupon: string
  affiliation: string
  location_id: string
  item_list_id: string
  item_list_name: string
  item_list_index: string
  promotion_id: string
  promotion_name: string
  creative_name: string
  creative_slot: string
  item_params:
  - key: string
    value: {string_value: string, int_value: int, float_value: float, double_value: float}
collected_traffic_source: {manual_campaign_id: string, manual_campaign_name: string, manual_source: string, manual_medium: string,
  manual_term: string, manual_content: string, manual_source_platform: string, manual_creative_format: string, manual_marketing_tactic: string,
  gclid: string, dclid: string, srsltid: string}
is_active_user: bool
batch_event_index: int
batch_page_id: int
batch_ordering_id: int
session_traffic_source_last_click:
  manual_campaign: {campaign_id: string, campaign_name: string, source: string, medium: string, term: string, content: string,
    source_platform: string, creative_format: string, marketing_tactic: string}
  google_ads_campaign: {customer_id: string, account_name: string, campaign_id: string, campaign_name: string, ad_group_id: string,
    ad_group_name: string}
  cross_channel_campaign: {campaign_id: string, campaign_name: string, source: string, medium: string, source_platform: string,
    default_channel_group: string, primary_channel_group: string}
  sa360_campaign: {campaign_id: string, campaign_name: string, source: string, medium: string, ad_group_id: string,
    ad_group_name: string, creative_format: string, engine_account_name: string, engine_account_type: string, manager_account_name: string}
  cm360_campaign: {campaign_id: string, campaign_name: string, source: string, medium: string, account_id: string,
    account_name: string, advertiser_id: string, advertiser_name: string, creative_id: string, creative_format: string,
    creative_name: string, creative_type: string, creative_type_id: string, creative_version: string, placement_id: string,
    placement_cost_structure: string, placement_name: string, rendering_id: string, site_id: string, site_name: string}
  dv360_campaign: {campaign_id: string, campaign_name: string, source: string, medium: string, advertiser_id: string,
    advertiser_name: string, creative_id: string, creative_format: string, creative_name: string, exchange_id: string,
    exchange_name: string, insertion_order_id: string, insertion_order_name: string, line_item_id: string, line_item_name: string,
    partner_id: string, partner_name: string}
publisher: {ad_revenue_in_usd: float, ad_format: string, ad_source_name: string, ad_unit_id: string}
event_original_occurrence_timestamp: int
{% endmacro %}
