# A ga4kit.yml that leaves as many defaults as it can.
params:
  - text
  - {name: score, type: int}
  - {name: whole, type: float}
  - {name: third, column: third_as_text}
  - {name: huge, column: huge_as_text}
  - {name: round, type: int, column: round_number}
  - {name: session_engaged, type: bool, column: engaged_flag}
user_properties: [tier]
query_params: [{name: fbclid, column: meta_click_id}]
item_params: [color]
key_events: [purchase, odd_values]
strip_query_params: [utm_term, fbclid]
event_id: {timestamp_param: whole}
filters:
  exclude_events: [scroll]
  exclude_where: debug_mode
  exclude_hostnames: [localhost]
  exclude_streams: ["2100450278"]
  where: coalesce(score, 0) < 5000
sessions:
  preset: extended
  lookback_days: 2
  own_domains: [example.org]
  click_ids: [{name: fbclid, source: facebook, medium: paid_social}]
  source_categories: {news letter: social}
  source_rules: [{when: "touch_referrer_host = 'chatgpt.com'", source: "it's ai", medium: chat}]
  channel_groups:
    - {column: team, rules: [{channel: Mine, when: "medium = 'chat'"}]}
  columns:
    - {param: score, type: int, aggregate: sum, column: total_score}
    - {param: text, aggregate: last, column: last_text}
    - {event: purchase, column: purchases_seen}
stitching: {lookback_days: 3, lookahead_days: 1, ids: [{user_property: tier, column: tier_id}]}
transactions: {dedupe_days: 1}
events:
  - {name: odd_values, params: [{name: tenth, type: float}], materialized: table, timezone: Asia/Tokyo}
  - {name: page_view, materialized: incremental, columns: [page_path], cluster_by: [page_path], query_params: [utm_source], valid_if: page_path != '/twice'}
  - {name: repeated_key, materialized: incremental, partition_granularity: month, dedupe_days: 1, unique_key: [user_id]}
attribution:
  touchpoints: source_change
  gap_days: 2
  revenue: net
  markov_channels: 4
  conversions: [{name: purchase}, {name: odd, events: [odd_types]}, {name: micro, events: [leak], closing: false}]
google_ads: {conversion_actions: [Purchase], usd_rates: {NOK: 0.1}}
reports:
  currency: EUR
  fallback_usd_rate: 1.1
  dimensions: [country, total_score]
  page_dimensions: [page_title, {param: text, column: order}]
  consent_dimensions: [country]
  item_dimensions: [color]
  exclude_events: [session_start]
item_funnel: {item_key: item_name, attributes: [item_variant, color], dimensions: [team]}
pii: {redact: true, patterns: [{name: order, value: "no-such-\\w+"}]}
anomalies: {cases: [{name: by_name, table: ga4_events, series: [event_name], metric: count_distinct(user_pseudo_id)}]}
