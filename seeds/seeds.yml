version: 2

seeds:
  - name: ga4_sample_events
    description: >-
      One row per event of a made-up shop's four weeks. Ann finds the shop by search, comes back by an ad and buys twice;
      Bo pays in euros and reloads the receipt; one buyer declines cookies; one uses the app; a regular looks in daily.
    config:
      enabled: "{{ (var('ga4kit_sample', false) | string | lower == 'true') | as_bool }}"
      tags: [ga4kit_core]
      column_types: {user_pseudo_id: varchar, transaction_id: varchar, event_time: timestamp, value: double, value_in_usd: double}
  - name: ga4_sample_items
    description: One row per item of an event in ga4_sample_events.
    config:
      enabled: "{{ (var('ga4kit_sample', false) | string | lower == 'true') | as_bool }}"
      tags: [ga4kit_core]
      column_types: {price_in_usd: double}
