version: 2

models:
  - name: ga4_events
    description: One row per event, web and app. A thin view over ga4_stored_events, which is partitioned by event_date
      and clustered by event_name, so filter on those. Configured parameters are further columns.
    data_tests:
      - ga4kit.unique_key:
          name: ga4_events_key
          arguments:
            day_column: event_date
            columns: [event_id]
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: event_date
        description: The day of the event's shard, in the property's time zone.
      - name: event_id
        description: Unique, never NULL, and equal on both engines.
      - name: event_at
        description: When GA4 received the event, in UTC. NULL outside the years 1970 to 2999.
      - name: event_local_time
        description: event_at on the clock of the property's `timezone`.
      - name: event_name
        description: The event's name.
      - name: export_kind
        description: The kind of shard that the row came from, `daily`, `fresh` or `intraday`.
      - name: session_id
        description: Joins to ga4_sessions. NULL for cookieless events and events with no ga_session_id.
      - name: user_pseudo_id
        description: The browser or app instance. NULL for cookieless events.
      - name: user_id
        description: The id that the site or app set for a signed-in user.
      - name: ga_session_id
        description: GA4's session number, unique only within one user_pseudo_id.
      - name: ga_session_number
        description: Which session of this device it is, from 1.
      - name: page_location
        description: The page's URL.
      - name: page_hostname
        description: The host of page_location, in lower case.
      - name: page_path
        description: The path of page_location.
      - name: page_query
        description: The query of page_location, with any stripped parameters that feed a source or a column.
      - name: page_referrer
        description: The URL of the page before.
      - name: page_title
        description: The page's title.
      - name: screen_name
        description: The app screen's name.
      - name: screen_class
        description: The app screen's class.
      - name: engagement_time_msec
        description: Milliseconds of engagement since the last event. Sum it. NULL beyond one billion.
      - name: session_engaged
        description: GA4's flag that the session was engaged by this event.
      - name: debug_mode
        description: Whether the event was sent in debug mode.
      - name: ignore_referrer
        description: Whether the tag asked that the referrer not count as a source.
      - name: transaction_id
        description: ecommerce.transaction_id, else the parameter. NULL for placeholders such as (not set).
      - name: currency
        description: The currency of the event's local amounts.
      - name: param_source
        description: The parameter `source`, as sent.
      - name: param_medium
        description: The parameter `medium`, as sent.
      - name: param_campaign
        description: The parameter `campaign`, as sent.
      - name: param_term
        description: The parameter `term`, as sent.
      - name: param_content
        description: The parameter `content`, as sent.
      - name: param_gclid
        description: The parameter `gclid`, as sent.
      - name: param_transaction_id
        description: The parameter `transaction_id`, as sent.
      - name: param_value
        description: The parameter `value`. App stores send it in millionths.
      - name: param_price
        description: The parameter `price`. App stores send it in millionths.
      - name: param_quantity
        description: The parameter `quantity`.
      - name: platform
        description: WEB, ANDROID or IOS.
      - name: stream_id
        description: The data stream.
      - name: device_category
        description: desktop, mobile or tablet.
      - name: device_brand
        description: The device's maker.
      - name: device_model
        description: The device's model.
      - name: device_marketing_name
        description: The device's marketing name.
      - name: device_hardware_model
        description: The model that the operating system reports.
      - name: operating_system
        description: The operating system.
      - name: operating_system_version
        description: The operating system's version.
      - name: vendor_id
        description: Apple's id for vendors.
      - name: advertising_id
        description: The device's advertising id.
      - name: language
        description: The device's language.
      - name: is_limited_ad_tracking
        description: Yes or No, the device's setting.
      - name: time_zone_offset_seconds
        description: The device's offset from UTC.
      - name: browser
        description: The browser.
      - name: browser_version
        description: The browser's version.
      - name: continent
        description: The continent, by IP address.
      - name: sub_continent
        description: The subcontinent, by IP address.
      - name: country
        description: The country, by IP address.
      - name: region
        description: The region, by IP address.
      - name: city
        description: The city, by IP address.
      - name: metro
        description: The metropolitan area, by IP address.
      - name: app_id
        description: The app's package name or bundle id.
      - name: app_version
        description: The app's version.
      - name: analytics_storage
        description: Consent to analytics storage, Yes or No. NULL without consent mode.
      - name: ads_storage
        description: Consent to ads storage, Yes or No. NULL without consent mode.
      - name: uses_transient_token
        description: Whether the visitor was measured by a transient token.
      - name: first_user_source
        description: The source that first brought this device, never the session's.
      - name: first_user_medium
        description: The medium that first brought this device.
      - name: first_user_campaign
        description: The campaign that first brought this device.
      - name: is_duplicate
        description: True for further copies of an event. They appear only with `event_id.keep_duplicates`.
      - name: event_params
        description: All event parameters, as exported. Reading one pays for all; configure a column instead.
      - name: user_properties
        description: All user properties, as exported.
      - name: items
        description: The event's items, as exported, with a field for each configured item parameter.
      - name: order_items
        description: items on purchases and refunds, else empty. Far cheaper to read.
      - name: ecommerce
        description: The export's record of order amounts.
      - name: event_timestamp
        description: event_at as microseconds since 1970.
      - name: event_previous_timestamp
        description: When this device last sent an event of this name, in microseconds.
      - name: event_original_occurrence_timestamp
        description: The original time of an event that arrived late, in microseconds.
      - name: event_value_in_usd
        description: The event's value, converted by Google.
      - name: event_bundle_sequence_id
        description: The bundle in which the event was uploaded.
      - name: event_server_timestamp_offset
        description: Microseconds between collection and upload.
      - name: batch_page_id
        description: Rises with each page load.
      - name: batch_ordering_id
        description: Rises with each request of a page.
      - name: batch_event_index
        description: The event's place within its request.
      - name: user_first_touch_timestamp
        description: When the device was first seen, in microseconds.
      - name: user_ltv
        description: The export's record of the user's lifetime value.
      - name: is_active_user
        description: Whether GA4 counted the user as active on that day.
      - name: privacy_info
        description: The export's record of consent.
      - name: device
        description: The export's record of the device.
      - name: geo
        description: The export's record of the location.
      - name: app_info
        description: The export's record of the app.
      - name: traffic_source
        description: The export's record of the device's first source.
      - name: collected_traffic_source
        description: The export's record of the source that this event carried.
      - name: session_traffic_source_last_click
        description: The export's record of the session's last non-direct click.
      - name: event_dimensions
        description: The export's record with the hostname of an app's web view.
      - name: publisher
        description: The export's record of ad revenue.
      - name: has_out_of_range_value
        description: Whether the event's timestamp, engagement time, value or order holds a number outside its valid
          range. Sessions, orders and reports treat that number as not sent.
      - name: extra_fields
        description: Each exported value that has no column above, as its dotted `field` and its `value` in JSON.
