version: 2

models:
  - name: ga4_report_ecommerce
    description: One row per day, property and currency. Never add local amounts across currencies.
    data_tests:
      - ga4kit.totals_match:
          name: ga4_report_ecommerce_holds_all_orders
          arguments:
            day_column: report_date
            other: ref('ga4kit', 'ga4_transactions')
            other_day_column: transaction_date
            totals:
              sum(transactions): count(*)
              sum(revenue_usd): sum(revenue_usd)
      - ga4kit.totals_match:
          name: ga4_report_ecommerce_holds_all_refunds
          arguments:
            day_column: report_date
            other: ref('ga4kit', 'ga4_refunds')
            other_day_column: refund_date
            totals:
              sum(refunds): count(*)
              sum(refunded_usd): sum(refunded_usd)
    columns:
      - name: report_date
        description: The day of the order, or of the refund.
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: property_name
        description: The property's name in that var.
      - name: currency
        description: The currency of the local amounts, or `(not set)`.
      - name: transactions
        description: De-duplicated orders.
      - name: purchasers
        description: 'Distinct devices that ordered in this row; cookieless buyers are not counted. Never sum it:
          a device can be in several rows.'
      - name: revenue
        description: Revenue in the row's currency, before refunds.
      - name: revenue_usd
        description: The same in USD.
      - name: tax
        description: Tax in the row's currency.
      - name: tax_usd
        description: Tax in USD.
      - name: shipping
        description: Shipping in the row's currency.
      - name: shipping_usd
        description: Shipping in USD.
      - name: refunded
        description: What was refunded on this day, in the row's currency.
      - name: refunded_usd
        description: The same in USD.
      - name: refunds
        description: Refunds made on this day.
      - name: refunded_without_order_usd
        description: The part of refunded_usd whose order is not in the export.
      - name: net_revenue
        description: revenue less refunded.
      - name: net_revenue_usd
        description: revenue_usd less refunded_usd.
      - name: revenue_reporting
        description: Revenue in the reporting currency. NULL where no rate is known.
      - name: refunded_reporting
        description: Refunds in the reporting currency, at the rate of the refund's day.
      - name: reporting_currency
        description: The setting `reports.currency`.
