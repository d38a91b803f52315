{# What the parameters of the event catalogue hold, by type. Those that ga4_events stores are described there. #}
{% macro event_params() %}
int:
  accept_time: When the link was accepted.
  ad_event_id: The id of the ad event.
  click_timestamp: When the campaign's link was clicked.
  entrances: 1 on the first view of a session.
  exposure_time: Milliseconds on screen.
  firebase_error: The SDK's error code.
  firebase_previous_id: The id of the screen before.
  firebase_screen_id: The id of the screen.
  first_field_position: The place in the form of the first field used.
  form_length: The number of fields in the form.
  level: The player's level.
  message_device_time: When the message was due, by the device's clock.
  message_time: When the message was sent.
  previous_first_open_count: Earlier installs on this device.
  renewal_count: How many times the subscription has been renewed.
  timestamp: When the exception occurred.
  unique_search_term: 1 for the first search for this term in the session.
float:
  percent_scrolled: How far down the page the visitor came.
  reward_value: The amount of the reward.
  score: The score.
  shipping: The cost of shipping, in `currency`.
  tax: The tax, in `currency`.
  video_current_time: Seconds into the video.
  video_duration: The video's length in seconds.
  video_percent: How much of the video was played.
bool:
  deferred_analytics_collection: Whether collection began after the first launch.
  fatal: Whether the error stopped the app or page.
  free_trial: Whether the purchase is a free trial.
  introductory_price: Whether an introductory price applied.
  outbound: Whether the link leads to another site.
  subscription: Whether the purchase is a subscription.
  success: Whether the level was completed.
  system_app: Whether the app came with the device.
  system_app_update: Whether this is an update of an app that came with the device.
  update_with_analytics: Whether an update brought Analytics to the app, as Android sends it.
  updated_with_analytics: The same, as Google's manual spells it.
  validated: Whether the store confirmed the purchase.
  visible: Whether the player was on screen.
string:
  achievement_id: The achievement.
  aclid: The ad network's click id.
  ad_format: The ad's format, such as banner.
  ad_platform: The platform that served the ad.
  ad_source: The network that supplied the ad.
  ad_unit_code: The ad unit's code.
  ad_unit_id: The ad unit's id.
  ad_unit_name: The ad unit's name.
  affiliation: The store or supplier.
  anid: The ad network's id.
  campaign_info_source: Where the SDK found the campaign.
  cancellation_reason: Why the subscription ended.
  character: The player's character.
  content_id: The id of the content.
  content_type: The kind of content.
  coupon: The coupon of the whole order.
  cp1: The campaign's custom parameter.
  creative_name: The promotion's creative.
  creative_slot: Where the creative was shown.
  customer_type: new or returning.
  description: What went wrong.
  disqualified_lead_reason: Why the lead does not qualify.
  file_extension: The file's extension.
  file_name: The file's path.
  firebase_error_value: What the SDK refused.
  firebase_previous_class: The class of the screen before.
  firebase_previous_screen: The name of the screen before.
  first_field_id: The HTML id of the first field used.
  first_field_name: The HTML name of the first field used.
  first_field_type: The type of the first field used.
  form_destination: The URL that the form is sent to.
  form_id: The form's HTML id.
  form_name: The form's HTML name.
  form_submit_text: The text on the form's button.
  group_id: The group.
  item_id: The id of the item.
  item_list_id: The id of the list.
  item_list_name: The name of the list.
  item_name: What the currency was spent on.
  label: The message's analytics label.
  lead_source: Where the lead came from.
  lead_status: Where the lead stands.
  level_name: The level.
  link_classes: The link's HTML classes.
  link_domain: The host that the link leads to.
  link_id: The link's id.
  link_text: The link's text.
  link_url: The URL that the link leads to.
  message_channel: The notification channel.
  message_id: The message's id.
  message_name: The message's name.
  message_type: The kind of message.
  method: The service or means used.
  payment_type: The means of payment.
  previous_app_version: The app's version before the update.
  previous_gmp_app_id: The Firebase app id that the install had before.
  previous_os_version: The system's version before the update.
  product_id: The store's id of the product.
  product_name: The store's name of the product.
  promotion_id: The promotion's id.
  promotion_name: The promotion's name.
  reset_analytics_cause: Why Analytics data was reset.
  reward_type: The kind of reward.
  search_term: What was searched for.
  shipping_tier: The kind of shipping.
  topic: The topic that the message was sent to.
  unconvert_lead_reason: Why there was no sale.
  video_provider: The video's host, such as youtube.
  video_title: The video's title.
  video_url: The video's URL.
  virtual_currency_name: The virtual currency.
{% endmacro %}
