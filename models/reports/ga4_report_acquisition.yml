version: 2

models:
  - name: ga4_report_acquisition
    description: One row per day, property, attribution view, channel, source, medium and campaign. Each view holds
      all sessions and all revenue, so always filter on one.
    data_tests:
      - ga4kit.totals_match_sessions:
          name: ga4_report_acquisition_holds_all_sessions
          arguments:
            totals:
              sum(if(attribution_view = 'session', sessions, 0)): count(*)
              sum(if(attribution_view = 'last_non_direct', sessions, 0)): count(*)
              sum(if(attribution_view = 'google', sessions, 0)): count(*)
      - ga4kit.totals_match:
          name: ga4_report_acquisition_holds_all_revenue
          arguments:
            day_column: report_date
            other: ref('ga4kit', 'ga4_transactions')
            other_day_column: transaction_date
            totals:
              sum(if(attribution_view = 'session', transactions, 0)): count(*)
              sum(if(attribution_view = 'last_non_direct', transactions, 0)): count(*)
              sum(if(attribution_view = 'google', transactions, 0)): count(*)
              sum(if(attribution_view = 'session', revenue_usd, 0)): sum(revenue_usd)
              sum(if(attribution_view = 'last_non_direct', revenue_usd, 0)): sum(revenue_usd)
              sum(if(attribution_view = 'google', revenue_usd, 0)): sum(revenue_usd)
    columns:
      - name: report_date
        description: The day on which the session began, or on which the order was placed.
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: property_name
        description: The property's name in that var.
      - name: attribution_view
        description: '`session` (its own source), `last_non_direct`, or `google` (the export''s last click).'
      - name: channel
        description: The channel under that view. `(no session)` for orders that have none, `(not set)` where the
          view has no value.
      - name: source
        description: The source under that view.
      - name: medium
        description: The medium under that view.
      - name: campaign
        description: The campaign under that view.
      - name: sessions
        description: Sessions that began.
      - name: engaged_sessions
        description: Those of them that were engaged.
      - name: new_users
        description: Those with a first_visit or first_open.
      - name: users_nonadditive
        description: 'Distinct devices in this row. Never sum it: a device can be in several rows.'
      - name: views
        description: Page and screen views of the sessions.
      - name: engagement_time_msec
        description: Engagement time of the sessions.
      - name: key_events
        description: Key events of the sessions, repeated purchases included.
      - name: converted_sessions
        description: Sessions with a key event.
      - name: transactions
        description: De-duplicated orders.
      - name: revenue_usd
        description: Their revenue, before refunds.
