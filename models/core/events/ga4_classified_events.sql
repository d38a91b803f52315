{{ ga4kit.view() }}
{% set store = ref("ga4kit", "ga4_stored_events") %}
{% set id_settings = ga4kit.setting("event_id") %}
{% set session_key = ga4kit.setting("sessions").key %}

with
    stored as (
        select
            * replace(
                {{ ga4kit.null_out_of_range("event_timestamp", "timestamp_micros") }} as event_timestamp,
                {{ ga4kit.null_out_of_range("engagement_time_msec", "count") }} as engagement_time_msec
            ),
            {{ ga4kit.has_out_of_range_value() }} as has_out_of_range_value
        from {{ store }}
        where {{ ga4kit.days_of(store, "event_date") }} and {{ ga4kit.from_start_date("event_date") }}
    ),

    -- These columns cost nothing to store, and no more to read than the leaves that they name.
    flattened as (
        select
            property_id,
            event_date,
            {% if id_settings.timestamp_param %}
                event_id || coalesce('-' || cast(custom_timestamp as string), '') as event_id,
            {% else %} event_id,
            {% endif %}
            {{ ga4kit.from_micros("event_timestamp") }} as event_at,
            {{ ga4kit.local_time(ga4kit.from_micros("event_timestamp"), ga4kit.property_timezone()) }}
            as event_local_time,
            event_name,
            export_kind,
            coalesce(
                {{ ga4kit.transaction_id_in("ecommerce.transaction_id") }},
                {{ ga4kit.transaction_id_in("param_transaction_id") }}
            ) as transaction_id,
            device.category as device_category,
            device.mobile_brand_name as device_brand,
            device.mobile_model_name as device_model,
            device.mobile_marketing_name as device_marketing_name,
            device.mobile_os_hardware_model as device_hardware_model,
            device.operating_system,
            device.operating_system_version,
            device.vendor_id,
            device.advertising_id,
            device.language,
            device.is_limited_ad_tracking,
            device.time_zone_offset_seconds,
            coalesce(device.web_info.browser, device.browser) as browser,
            coalesce(device.web_info.browser_version, device.browser_version) as browser_version,
            geo.continent,
            geo.sub_continent,
            geo.country,
            geo.region,
            geo.city,
            geo.metro,
            app_info.id as app_id,
            app_info.version as app_version,
            privacy_info.analytics_storage,
            privacy_info.ads_storage,
            privacy_info.uses_transient_token,
            traffic_source.source as first_user_source,
            traffic_source.medium as first_user_medium,
            traffic_source.name as first_user_campaign,
            {{ ga4kit.with_item_params("items") }} as items,
            {{ ga4kit.with_item_params("order_items") }} as order_items,
            * {{ ga4kit.without(["property_id", "event_date", "event_id", "event_name", "export_kind", "items", "order_items", "stripped_query"]) }}
        from stored
    ),

    with_session as (
        select
            *,
            {% if session_key %} property_id || '.' || cast({{ ga4kit.field(session_key) }} as string)
            {% else %} property_id || '.' || nullif(user_pseudo_id, '') || '.' || cast(ga_session_id as string)
            {% endif %} as session_id
        from flattened
    )

select
    * {{ ga4kit.without(["is_erased"]) }},
    case
        when is_erased
        then 'erased'
        when is_duplicate and not {{ id_settings.keep_duplicates }}
        then 'duplicate'
        when {{ ga4kit.passes_filters() }}
        then 'kept'
        else 'filtered'
    end as row_status
from with_session
