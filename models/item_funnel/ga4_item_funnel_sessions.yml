version: 2

models:
  - name: ga4_item_funnel_sessions
    description: One row per session and item, with a label for each of `item_funnel.attributes`. What belongs to
      no session has one row per day and item.
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: session_date
        description: The day on which the session began; with no session, the day of the events.
      - name: session_id
        description: The session in ga4_sessions, or NULL.
      - name: user_pseudo_id
        description: The session's device.
      - name: item_id
        description: The item's id. Its name stands in where it has none.
      - name: item_name
        description: The item's name, from the deepest step that has one.
      - name: view_promotion_count
        description: Times that the item was in a view_promotion event.
      - name: select_promotion_count
        description: Times that the item was in a select_promotion event.
      - name: view_item_list_count
        description: Times that the item was in a view_item_list event.
      - name: select_item_count
        description: Times that the item was in a select_item event.
      - name: view_item_count
        description: Times that the item was in a view_item event.
      - name: add_to_wishlist_count
        description: Times that the item was in an add_to_wishlist event.
      - name: add_to_cart_count
        description: Times that the item was in an add_to_cart event.
      - name: remove_from_cart_count
        description: Times that the item was in a remove_from_cart event.
      - name: view_cart_count
        description: Times that the item was in a view_cart event.
      - name: begin_checkout_count
        description: Times that the item was in a begin_checkout event.
      - name: add_shipping_info_count
        description: Times that the item was in an add_shipping_info event.
      - name: add_payment_info_count
        description: Times that the item was in an add_payment_info event.
      - name: purchase_count
        description: De-duplicated orders with the item.
      - name: refund_count
        description: Refunds of the item from the session's orders, whenever they came.
      - name: quantity
        description: Units sold.
      - name: revenue_usd
        description: Their revenue, before refunds.
      - name: refunded_quantity
        description: Units refunded.
      - name: refunded_usd
        description: Their value.
      - name: first_list_id
        description: The id of the first list that showed the item, up to its first purchase.
      - name: first_list_name
        description: The name of the first list that showed the item, up to its first purchase.
      - name: last_list_id
        description: The id of the last list that showed the item, up to its first purchase.
      - name: last_list_name
        description: The name of the last list that showed the item, up to its first purchase.
