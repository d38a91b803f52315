{# The events that Google defines: automatic, enhanced-measurement and recommended, web and app.
   `common_params` may come with any event. An event's `params` and `columns` (of ga4_events) go into its model,
   and `preceded_by` into its consistency check. Each parameter's type and description are in event_params.sql. #}
{% macro event_catalogue() %}
common_params: [ga_session_id, ga_session_number, session_engaged, engaged_session_event, engagement_time_msec, entrances,
  page_location, page_referrer, page_title, ignore_referrer, debug_mode, debug_event, traffic_type, language,
  screen_resolution, batch_page_id, batch_ordering_id, synthetic_bundle, source, medium, campaign, campaign_id, term,
  content, source_platform, creative_format, marketing_tactic, gclid, gclsrc, dclid, srsltid, gad_source, gad_campaignid,
  firebase_screen, firebase_screen_class, firebase_screen_id, firebase_event_origin, firebase_conversion, firebase_error,
  error_value]

events:
  # Collected by the tag, or by enhanced measurement
  first_visit: {sets: [web], about: a first visit to the site, params: &page [page_location, page_referrer, page_title]}
  session_start: {sets: [web, app], about: the start of a session, params: *page}
  user_engagement: {sets: [web, app], about: time spent in the foreground, params: [engagement_time_msec, page_location]}
  page_view: {sets: [web], about: a page shown, params: [page_location, page_referrer, page_title, engagement_time_msec, entrances]}
  scroll: {sets: [web], about: a scroll to near the end of a page, params: [page_location, percent_scrolled, engagement_time_msec]}
  click: {sets: [web], about: a click on a link to another site, params: [page_location, link_classes, link_domain, link_id, link_url, outbound]}
  view_search_results: {sets: [web], about: site search results shown, params: [page_location, search_term, unique_search_term]}
  file_download: {sets: [web], about: a click on a link to a file, params: [page_location, file_extension, file_name, link_classes, link_id, link_text, link_url]}
  video_start: {sets: [web], about: an embedded video started,
    params: &video [page_location, video_current_time, video_duration, video_percent, video_provider, video_title, video_url, visible]}
  video_progress: {sets: [web], about: an embedded video played past a mark, params: *video}
  video_complete: {sets: [web], about: an embedded video played to its end, params: *video}
  form_start: {sets: [web, forms], about: the first use of a form in a session,
    params: [page_location, form_id, form_name, form_destination, form_length, first_field_id, first_field_name, first_field_type, first_field_position]}
  form_submit: {sets: [web, forms], about: a form sent, params: [page_location, form_id, form_name, form_destination, form_length, form_submit_text]}

  # Collected by the Firebase SDK. Google leaves some of the ad events out of the export.
  ad_click: {sets: [app], about: a click on an ad in the app, params: [ad_event_id]}
  ad_exposure: {sets: [app], about: time with any ad on screen, params: &exposure [firebase_screen, firebase_screen_id, firebase_screen_class, exposure_time]}
  adunit_exposure: {sets: [app], about: time with an ad unit on screen, params: *exposure}
  ad_impression: {sets: [app], about: an ad shown in the app, params: [ad_event_id, ad_platform, ad_source, ad_format, ad_unit_name, currency, value]}
  ad_query: {sets: [app], about: a request for an ad, params: [ad_event_id]}
  ad_reward: {sets: [app], about: a reward granted by an ad, params: [ad_unit_id, ad_unit_code, reward_type, reward_value]}
  app_clear_data: {sets: [app], about: the app's data cleared}
  app_exception: {sets: [app], about: a crash or an exception, params: [fatal, timestamp, engagement_time_msec]}
  app_remove: {sets: [app], about: the app removed from an Android device}
  app_store_refund: {sets: [app], about: a refund by an app store, params: [product_id, value, currency, quantity]}
  app_store_subscription_cancel: {sets: [app], about: a subscription cancelled, params: [product_id, price, value, currency, cancellation_reason]}
  app_store_subscription_convert: {sets: [app], about: a free trial turned into a subscription, params: [product_id, price, value, currency, quantity]}
  app_store_subscription_renew: {sets: [app], about: a subscription renewed, params: [product_id, price, value, currency, quantity, renewal_count]}
  app_update: {sets: [app], about: the first launch of a new version, params: [previous_app_version]}
  dynamic_link_app_open: {sets: [app], about: the app opened by a dynamic link, params: &link [source, medium, campaign, link_id, accept_time]}
  dynamic_link_app_update: {sets: [app], about: the app updated by a dynamic link, params: *link}
  dynamic_link_first_open: {sets: [app], about: a first launch by a dynamic link, params: *link}
  error: {sets: [app], about: an event that the SDK could not log, params: [firebase_error, firebase_error_value]}
  firebase_campaign: {sets: [app], about: a launch with campaign parameters,
    params: &campaign [source, medium, campaign, term, content, gclid, aclid, cp1, anid, click_timestamp, campaign_info_source]}
  firebase_in_app_message_action: {sets: [app], about: an in-app message acted on, params: &message [message_name, message_device_time, message_id]}
  firebase_in_app_message_dismiss: {sets: [app], about: an in-app message dismissed, params: *message}
  firebase_in_app_message_impression: {sets: [app], about: an in-app message shown, params: *message}
  fiam_action: {sets: [app], about: an in-app message acted on, params: *message}
  fiam_dismiss: {sets: [app], about: an in-app message dismissed, params: *message}
  fiam_impression: {sets: [app], about: an in-app message shown, params: *message}
  first_open: {sets: [app], about: the first launch after an install,
    params: [previous_gmp_app_id, updated_with_analytics, update_with_analytics, previous_first_open_count, system_app, system_app_update,
      deferred_analytics_collection, reset_analytics_cause, engagement_time_msec]}
  in_app_purchase: {sets: [app], about: a purchase through an app store,
    params: [product_id, product_name, price, value, currency, quantity, subscription, free_trial, introductory_price, validated]}
  notification_dismiss: {sets: [app], about: a notification dismissed,
    params: &notification [message_name, message_time, message_device_time, message_id, topic, label, message_channel, message_type]}
  notification_foreground: {sets: [app], about: a notification received in the foreground, params: *notification}
  notification_open: {sets: [app], about: a notification opened, params: *notification}
  notification_receive: {sets: [app], about: a notification received in the background, params: *notification}
  notification_send: {sets: [app], about: a notification sent, params: *notification}
  os_update: {sets: [app], about: the first launch on a new system version, params: [previous_os_version]}
  screen_view: {sets: [app], about: a screen shown,
    params: [firebase_screen, firebase_screen_class, firebase_screen_id, firebase_previous_screen, firebase_previous_class, firebase_previous_id, engagement_time_msec]}

  # Recommended for all
  campaign_details: {sets: [], about: campaign parameters sent by the site or app, params: *campaign}
  exception: {sets: [], about: an error that the site reported, params: [description, fatal]}
  login: {sets: [], about: a sign-in, params: [method]}
  search: {sets: [], about: a search, params: [search_term]}
  share: {sets: [], about: content shared, params: [method, content_type, item_id]}
  sign_up: {sets: [], about: an account made, params: [method]}

  # Recommended for online sales
  view_item_list: {sets: [ecommerce], about: a list of items shown, params: [currency, item_list_id, item_list_name], columns: [items]}
  select_item: {sets: [ecommerce], about: an item chosen from a list, params: [item_list_id, item_list_name], columns: [items]}
  view_item: {sets: [ecommerce], about: an item shown, params: &money [currency, value], columns: [items]}
  add_to_wishlist: {sets: [ecommerce], about: items put on a wish list, params: *money, columns: [items]}
  add_to_cart: {sets: [ecommerce], about: items put in the cart, params: *money, columns: [items]}
  remove_from_cart: {sets: [ecommerce], about: items taken from the cart, params: *money, columns: [items]}
  view_cart: {sets: [ecommerce], about: the cart shown, params: *money, columns: [items]}
  begin_checkout: {sets: [ecommerce], about: a checkout begun, params: [currency, value, coupon], columns: [items]}
  add_shipping_info: {sets: [ecommerce], about: shipping details given, params: [currency, value, coupon, shipping_tier], columns: [items]}
  add_payment_info: {sets: [ecommerce], about: payment details given, params: [currency, value, coupon, payment_type], columns: [items]}
  purchase: {sets: [ecommerce], about: a purchase as it was sent,
    params: [transaction_id, currency, value, coupon, shipping, tax, affiliation, customer_type], columns: [transaction_id, ecommerce, items],
    preceded_by: [page_view, screen_view]}
  refund: {sets: [ecommerce], about: a refund as it was sent,
    params: [transaction_id, currency, value, coupon, shipping, tax, affiliation], columns: [transaction_id, ecommerce, items]}
  view_promotion: {sets: [ecommerce], about: a promotion shown,
    params: &promotion [creative_name, creative_slot, promotion_id, promotion_name], columns: [items]}
  select_promotion: {sets: [ecommerce], about: a promotion chosen, params: *promotion, columns: [items]}

  # Recommended for lead generation
  generate_lead: {sets: [leads], about: a lead made, params: [currency, value, lead_source]}
  qualify_lead: {sets: [leads], about: a lead found to qualify, params: *money}
  disqualify_lead: {sets: [leads], about: a lead found not to qualify, params: [currency, value, disqualified_lead_reason]}
  working_lead: {sets: [leads], about: contact with a lead, params: [currency, value, lead_status]}
  close_convert_lead: {sets: [leads], about: a lead that became a customer, params: *money}
  close_unconvert_lead: {sets: [leads], about: a lead closed with no sale, params: [currency, value, unconvert_lead_reason]}

  # Recommended for games
  earn_virtual_currency: {sets: [games], about: virtual currency earned, params: [virtual_currency_name, value]}
  spend_virtual_currency: {sets: [games], about: virtual currency spent, params: [virtual_currency_name, value, item_name]}
  join_group: {sets: [games], about: a group joined, params: [group_id]}
  level_start: {sets: [games], about: a level begun, params: [level_name]}
  level_end: {sets: [games], about: a level ended, params: [level_name, success]}
  level_up: {sets: [games], about: a player's new level, params: [level, character]}
  post_score: {sets: [games], about: a score posted, params: [score, level, character]}
  select_content: {sets: [games], about: content chosen, params: [content_type, content_id, item_id]}
  tutorial_begin: {sets: [games], about: a tutorial begun}
  tutorial_complete: {sets: [games], about: a tutorial finished}
  unlock_achievement: {sets: [games], about: an achievement unlocked, params: [achievement_id]}
{% endmacro %}
