version: 2

models:
  - name: ga4_report_item_sales
    description: One row per day, property and item, from de-duplicated orders and their refunds.
    data_tests:
      - ga4kit.totals_match:
          name: ga4_report_item_sales_hold_all_items
          arguments:
            day_column: report_date
            other: ref('ga4kit', 'ga4_transaction_items')
            other_day_column: transaction_date
            totals:
              sum(quantity): sum(quantity)
              sum(revenue_usd): sum(revenue_usd)
    columns:
      - name: report_date
        description: The day of the order, or of the refund.
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: property_name
        description: The property's name in that var.
      - name: item_id
        description: The item's id, or `(not set)`.
      - name: item_name
        description: The item's name, or `(not set)`.
      - name: item_brand
        description: The item's brand, or `(not set)`.
      - name: item_variant
        description: The item's variant, or `(not set)`.
      - name: item_category
        description: The item's category, or `(not set)`.
      - name: transactions_nonadditive
        description: 'Orders with this item. Never sum it across items: an order can hold several.'
      - name: quantity
        description: Units sold.
      - name: revenue_usd
        description: Their revenue, before refunds.
      - name: refunded_quantity
        description: Units refunded on this day.
      - name: refunded_usd
        description: Their value. A partial refund that names no items is only in ga4_report_ecommerce.
