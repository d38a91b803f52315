{# The columns of ga4_events whose first value each preset adds to ga4_sessions. #}
{% macro session_presets() %}
none: []
standard: [platform, device_category, country, language]
extended: [platform, device_category, country, language, ga_session_number, stream_id, page_hostname, page_location,
  device_brand, device_model, device_marketing_name, device_hardware_model, operating_system, operating_system_version,
  vendor_id, advertising_id, is_limited_ad_tracking, time_zone_offset_seconds, browser, browser_version, continent,
  sub_continent, region, city, metro, app_id, app_version, analytics_storage, ads_storage, uses_transient_token]
{% endmacro %}
