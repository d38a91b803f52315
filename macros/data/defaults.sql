{# The value of every setting of ga4kit.yml that the user leaves out. #}
{% macro defaults() %}
params: []
user_properties: []
query_params: []
item_params: []
key_events: [purchase, in_app_purchase]
strip_query_params: []
event_id:
  timestamp_param: null
  keep_duplicates: false
filters:
  include_events: []
  exclude_events: []
  include_hostnames: []
  exclude_hostnames: []
  include_streams: []
  exclude_streams: []
  where: null
  exclude_where: null
  max_hidden_share: 0.99

sessions:
  preset: standard
  lookback_days: 30
  key: null
  columns: []
  drop_columns: []
  source_rules: []
  own_domains: []
  referral_exclusions: []
  default_referral_exclusions: true
  click_ids: []
  source_categories: {}
  channel_groups: []
  source: true
  channel: true
  last_non_direct: true

stitching:
  lookback_days: 90
  lookahead_days: 10
  ids: []

transactions:
  dedupe_days: null

# Attribution and Google Ads
attribution:
  touchpoints: session
  change_fields: [source, medium, campaign]
  channel_column: channel
  dimensions: []
  identity: user_id
  lookback_days: 30
  gap_days: null
  include_direct: false
  revenue: gross
  conversions: [{name: purchase}]
  models:
    - {type: first_touch}
    - {type: last_touch}
    - {type: linear}
    - {type: position_based}
    - {type: time_decay}
    - {type: participation}
    - {type: markov}
  markov_channels: 20

attribution_model_parameters:
  position_based: {first: 0.4, last: 0.4}
  time_decay: {half_life_days: 7}
  markov: {window_days: 30}

google_ads:
  conversion_actions: []
  usd_rates: {}

# Reports
reports:
  currency: USD
  fallback_usd_rate: null
  dimensions: []
  dimensions_by_report: {}
  page_dimensions: []
  consent_dimensions: []
  item_dimensions: []
  exclude_events: []

item_funnel:
  item_key: item_id
  attributes: [item_category]
  dimensions: []

# Monitoring
parameters:
  samples: 5
  ignore: []
pii:
  redact: false
  ignore_types: []
  patterns: []
  exemptions: []
anomalies:
  sensitivity: medium
  max_series: 50
  disable: []
  cases: []

# Event models and checks. `ga4kit generate` works out the first two; the last is overridden by var `ga4kit_checks`.
events: []
column_descriptions: {}
event_defaults:
  catalogue: true
  include_intraday: true
  unique_key: [event_id]
  materialized: view
  track_days: false
  partition_by: event_date
  partition_granularity: day
  require_partition_filter: false
  full_refresh: true
  checks:
    validity: &counted {severity: warn, max_failures: 0}
    uniqueness: *counted
    completeness: &completeness {<<: *counted, min_rows: 1}
    timeliness: &timeliness {severity: warn, max_age_days: 2}
    consistency: *counted
session_checks:
  validity: {<<: *counted, valid_if: null}
  completeness: {<<: *completeness, within_days: null}
  timeliness: *timeliness
  consistency: {<<: *counted, event: purchase, preceded_by: [page_view, screen_view]}
{% endmacro %}
