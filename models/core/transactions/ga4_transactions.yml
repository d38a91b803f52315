version: 2

models:
  - name: ga4_transactions
    description: One row per order, keyed by event_id. Of purchases with one id, the earliest counts; each purchase
      with no id counts. Never add local amounts across currencies.
    data_tests:
      - ga4kit.unique_key:
          name: ga4_transactions_key
          arguments:
            day_column: transaction_date
            columns: [event_id]
      - ga4kit.totals_match:
          name: ga4_transactions_hold_their_refunds
          arguments:
            day_column: transaction_date
            other: ref('ga4kit', 'ga4_order_refunds')
            other_day_column: transaction_date
            totals:
              sum(refunded_usd): sum(refunded_usd)
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: transaction_date
        description: The event_date of the purchase.
      - name: event_id
        description: The purchase in ga4_events.
      - name: transaction_id
        description: The shop's id for the order, or NULL.
      - name: purchased_at
        description: The purchase's time, in UTC.
      - name: event_name
        description: purchase, in_app_purchase, or an app store's subscription event.
      - name: user_pseudo_id
        description: The buyer's device. NULL for a cookieless purchase.
      - name: user_id
        description: The buyer's user id on the purchase.
      - name: session_id
        description: The purchase's session.
      - name: currency
        description: The currency of the local amounts.
      - name: revenue
        description: The order's value in its currency.
      - name: revenue_usd
        description: The order's value in USD.
      - name: tax
        description: Tax in the order's currency.
      - name: tax_usd
        description: Tax in USD.
      - name: shipping
        description: Shipping in the order's currency.
      - name: shipping_usd
        description: Shipping in USD.
      - name: refunded
        description: All refunds of the order, whenever they came, in its currency. At most revenue.
      - name: refunded_usd
        description: All refunds of the order in USD. At most revenue_usd.
      - name: net_revenue
        description: revenue less refunded.
      - name: net_revenue_usd
        description: revenue_usd less refunded_usd.
      - name: items
        description: The order's items, as exported.

  - name: ga4_transaction_items
    description: One row per item line of an order, keyed by event_id and line_number. Configured item parameters
      are further columns.
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: transaction_date
        description: The order's date.
      - name: event_id
        description: The order in ga4_transactions.
      - name: line_number
        description: The line's place in the order, from 1.
      - name: transaction_id
        description: The shop's id for the order, or NULL.
      - name: user_pseudo_id
        description: The buyer's device.
      - name: session_id
        description: The order's session.
      - name: currency
        description: The currency of price and revenue.
      - name: item_id
        description: The item's id.
      - name: item_name
        description: The item's name.
      - name: item_brand
        description: The item's brand.
      - name: item_variant
        description: The item's variant.
      - name: item_category
        description: The item's category.
      - name: item_category2
        description: The second level of the category.
      - name: item_category3
        description: The third level of the category.
      - name: item_category4
        description: The fourth level of the category.
      - name: item_category5
        description: The fifth level of the category.
      - name: coupon
        description: The coupon used on the line.
      - name: affiliation
        description: The supplier or store.
      - name: item_list_id
        description: The id of the list, as sent with the purchase.
      - name: item_list_name
        description: The name of the list, as sent with the purchase.
      - name: promotion_id
        description: The promotion's id.
      - name: promotion_name
        description: The promotion's name.
      - name: item_params
        description: All item parameters, as exported.
      - name: quantity
        description: Units bought; 1 where none was sent.
      - name: price
        description: The price of one unit in the order's currency.
      - name: price_usd
        description: The price of one unit in USD.
      - name: revenue
        description: The line's revenue, else price times quantity.
      - name: revenue_usd
        description: The line's revenue in USD.

  - name: ga4_refunds
    description: One row per refund, keyed by refund_id. A repeat within an hour counts once. Refunds with no order
      are here too.
    data_tests:
      - ga4kit.unique_key:
          name: ga4_refunds_key
          arguments:
            day_column: refund_date
            columns: [refund_id]
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: refund_date
        description: The event_date of the refund.
      - name: refund_id
        description: The refund's event_id in ga4_events.
      - name: refunded_at
        description: The refund's time, in UTC.
      - name: transaction_id
        description: The id of the order that it names.
      - name: has_order
        description: Whether that order is in ga4_transactions.
      - name: transaction_date
        description: The order's date.
      - name: order_event_id
        description: The order's event_id.
      - name: user_pseudo_id
        description: The buyer's device, else the refund's.
      - name: currency
        description: The order's currency, else the refund's.
      - name: refunded
        description: The amount in that currency, cut so that an order's refunds never exceed it.
      - name: refunded_usd
        description: The amount in USD, cut likewise.
      - name: claimed_usd
        description: The amount in USD before the cut.
      - name: items
        description: What came back, with quantity and refunded_usd. For a refund of the whole order, the order's
          items.
