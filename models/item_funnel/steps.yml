version: 2

models:
  - name: ga4_item_days
    description: One row per day, session and item. The module's only read of `items`.

  - name: ga4_item_orders
    description: One row per day, session and item bought, from de-duplicated orders.
    data_tests:
      - ga4kit.totals_match:
          name: ga4_item_orders_hold_all_items
          arguments:
            day_column: event_date
            other: ref('ga4kit', 'ga4_transaction_items')
            other_day_column: transaction_date
            totals:
              sum(quantity): sum(quantity)
              sum(revenue_usd): sum(revenue_usd)

  - name: ga4_item_sessions
    description: One row per session and item, before refunds.
