# yaml-language-server: $schema=ga4kit.schema.json
#
# Every key of ga4kit.yml, set for the sample shop. A real file needs few of them. To try it:
#   ga4kit demo && cp examples/shop/* demo && cd demo && ga4kit generate && dbt build

# Further columns of ga4_events
params:
  - content_group
  - {name: review_count, type: int, column: reviews, description: Reviews shown with the item.}
user_properties: [loyalty_tier]
query_params: [{name: fbclid, column: meta_click_id}]
item_params: [color]

key_events: [purchase, sign_up]
strip_query_params: [email, fbclid]
event_id: {timestamp_param: sent_at, keep_duplicates: false}

filters:
  include_events: []  # an empty list keeps all
  exclude_events: [gtm.load]
  include_hostnames: [www.fernway.example, shop.example, staging.fernway.example]
  exclude_hostnames: [staging.fernway.example]
  include_streams: []
  exclude_streams: [999]
  where: platform in ('WEB', 'ANDROID', 'IOS')
  exclude_where: debug_mode
  max_hidden_share: 0.9

sessions:
  preset: extended
  lookback_days: 60
  # A session for each stream
  key: {sql: "user_pseudo_id || '.' || cast(ga_session_id as string) || '.' || stream_id"}
  columns:
    - {param: content_group, column: landing_content_group}
    - {user_property: loyalty_tier, aggregate: last}
    - {query_param: utm_id, column: campaign_id}
    - {name: event_value_in_usd, aggregate: sum, event: add_to_cart, column: cart_value_usd}
    - {event: sign_up, column: sign_ups}
    - {aggregate: count, where: "page_path like '/blog/%' and event_name = 'page_view'", column: blog_views}
  drop_columns: [advertising_id, vendor_id, landing_referrer]

  source_rules:
    - name: printed catalogue
      when: page_path = '/catalogue'
      source: catalogue
      medium: print
      campaign: Spring
      term: (not set)
      content: back page
    - name: partner links
      when: page_path like '/partner/%'
      source_sql: substr(page_path, 10)
      medium_sql: if(platform = 'WEB', 'affiliate', 'app')
      campaign_sql: content_group
      term_sql: touch_referrer_host
      content_sql: page_title
  own_domains: [fernway-outlet.example]
  referral_exclusions: [bank.example]
  default_referral_exclusions: true
  click_ids: [{name: ttclid, source: tiktok, medium: cpc}]
  source_categories: {findit.example: search}
  source_categories_file: source_categories.csv
  channel_groups:
    - column: team
      rules:
        - {channel: Performance, when: "default_channel like 'Paid%'"}
        - {channel: Retention, when: medium = 'email' or loyalty_tier = 'gold'}
  source: true
  channel: true
  last_non_direct: true

stitching:
  lookback_days: 60
  lookahead_days: 7
  ids: [{user_property: crm_id}]

transactions: {dedupe_days: 90}

# Event models
event_sets: [forms]

event_defaults:
  columns: [device_category]
  timezone: Europe/Oslo
  tags: [marketing]
  checks:
    timeliness: {max_age_days: 3}

events:
  - sign_up

  - name: page_view
    description: Views of the shop, less the health probe.
    params: [content_group]
    user_properties: [loyalty_tier]
    query_params: [{name: utm_campaign, column: tagged_campaign}]
    columns: [{name: geo.country, column: country}, {sql: length(page_path), column: path_length}]
    where: page_path != '/health'
    valid_if: page_title is not null
    track_days: true
    checks:
      validity: {max_failures: 100}
      completeness: {severity: warn, min_rows: 5}

  - name: purchase
    materialized: table
    item_columns: [item_id, item_name, {name: quantity, column: units}]
    item_params: [color]
    valid_if:
      has an id: transaction_id is not null
      has a currency: currency is not null
    unique_key: [transaction_id]
    dedupe_days: 30
    include_intraday: false
    cluster_by: [currency]
    partition_expiration_days: 3650
    require_partition_filter: true
    bigquery_options: {friendly_name: "'Purchases'"}
    full_refresh: false
    checks:
      uniqueness: error
      consistency: {preceded_by: [begin_checkout]}

  - name: view_item
    model: product_views
    schema: merchandising
    catalogue: false
    params: [stock_status, {name: review_count, type: int, column: reviews}]
    materialized: table
    partition_by: date
    partition_granularity: month
    unique_key: [event_date, session_id, stock_status]

# Attribution
attribution:
  touchpoints: source_change
  change_fields: [source, medium]
  channel_column: team
  dimensions: [device_category]
  identity: crm_id
  lookback_days: 45
  gap_days: 20
  include_direct: false
  revenue: net
  conversions:
    - {name: purchase}
    - name: express checkout
      events: [add_shipping_info]
      params: {shipping_tier: express}
      where: country is not null
      value_usd: {param: value, type: float}
      closing: false
  models:
    - last_touch
    - {type: last_touch, name: last_touch_with_direct, include_direct: true}
    - {type: position_based, first: 0.3, last: 0.5}
    - {type: time_decay, half_life_days: 14}
    - {type: markov, window_days: 60}
  markov_channels: 10

google_ads:
  conversion_actions: [{name: Purchase, column: orders}]
  usd_rates: {NOK: 0.095}

# Reports
reports:
  currency: EUR
  fallback_usd_rate: 1.1
  dimensions: [device_category]
  dimensions_by_report:
    acquisition: [team]
    conversion_rates: [is_new_user]
    ecommerce: [country]
    pages: [channel]
    item_sales: [loyalty_tier]
  page_dimensions: [content_group]
  consent_dimensions: [country]
  item_dimensions: [color]
  exclude_events: [user_engagement]

item_funnel:
  item_key: item_id
  attributes: [item_category, item_brand]
  dimensions: [device_category]

# Monitoring
parameters:
  samples: 3
  ignore: [gtm_container]

pii:
  redact: true
  ignore_types: [ip_address]
  patterns:
    - {name: member_number, value: "FW-[0-9]{8}"}
    - {name: birthday, parameter: "birth_?date"}
  exemptions:
    - {event: click, parameter: link_url, type: email, value: '@fernway\.example'}

anomalies:
  sensitivity: medium
  max_series: 30
  disable: [transactions]
  cases:
    - name: mobile_views
      table: ga4_sessions
      metric: sum(views)
      series: [country]
      where: device_category = 'mobile'
      sensitivity: low
      max_series: 5
    # `date` and `property` are for a table of your own, which the var ga4kit_anomaly_models lists.
    - {name: refunds, table: ga4_refunds, date: refund_date, property: "1"}
