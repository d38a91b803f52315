version: 2

models:
  - name: ga4_report_item_funnel
    description: One row per day, property and item, with a label for each of `item_funnel.attributes`.
    data_tests:
      - ga4kit.steps_share_items:
          name: ga4_item_funnel_key_matches_from_view_to_purchase
          description: If the checkout sends other ids than the shop, set `item_funnel.item_key` to item_name.
          config:
            severity: warn
    columns:
      - name: report_date
        description: The day on which the session began. Refunds, and events with no session, count on their own day.
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: property_name
        description: The property's name in that var.
      - name: item_id
        description: The item's id. Its name stands in where it has none.
      - name: item_name
        description: The item's name, from the deepest step that has one.
      - name: users_nonadditive
        description: 'Distinct devices that met the item. Never sum it: a device can be in several rows.'
      - name: view_promotion_count
        description: Times that the item was in a view_promotion event.
      - name: view_promotion_sessions
        description: Sessions in which the item reached view_promotion. Across items, a session counts once for each.
      - name: select_promotion_count
        description: Times that the item was in a select_promotion event.
      - name: select_promotion_sessions
        description: Sessions in which the item reached select_promotion. Across items, a session counts once for
          each.
      - name: view_item_list_count
        description: Times that the item was in a view_item_list event.
      - name: view_item_list_sessions
        description: Sessions in which the item reached view_item_list. Across items, a session counts once for each.
      - name: select_item_count
        description: Times that the item was in a select_item event.
      - name: select_item_sessions
        description: Sessions in which the item reached select_item. Across items, a session counts once for each.
      - name: view_item_count
        description: Times that the item was in a view_item event.
      - name: view_item_sessions
        description: Sessions in which the item reached view_item. Across items, a session counts once for each.
      - name: add_to_wishlist_count
        description: Times that the item was in an add_to_wishlist event.
      - name: add_to_wishlist_sessions
        description: Sessions in which the item reached add_to_wishlist. Across items, a session counts once for each.
      - name: add_to_cart_count
        description: Times that the item was in an add_to_cart event.
      - name: add_to_cart_sessions
        description: Sessions in which the item reached add_to_cart. Across items, a session counts once for each.
      - name: remove_from_cart_count
        description: Times that the item was in a remove_from_cart event.
      - name: remove_from_cart_sessions
        description: Sessions in which the item reached remove_from_cart. Across items, a session counts once for
          each.
      - name: view_cart_count
        description: Times that the item was in a view_cart event.
      - name: view_cart_sessions
        description: Sessions in which the item reached view_cart. Across items, a session counts once for each.
      - name: begin_checkout_count
        description: Times that the item was in a begin_checkout event.
      - name: begin_checkout_sessions
        description: Sessions in which the item reached begin_checkout. Across items, a session counts once for each.
      - name: add_shipping_info_count
        description: Times that the item was in an add_shipping_info event.
      - name: add_shipping_info_sessions
        description: Sessions in which the item reached add_shipping_info. Across items, a session counts once for
          each.
      - name: add_payment_info_count
        description: Times that the item was in an add_payment_info event.
      - name: add_payment_info_sessions
        description: Sessions in which the item reached add_payment_info. Across items, a session counts once for
          each.
      - name: purchase_count
        description: De-duplicated orders with the item.
      - name: purchase_sessions
        description: Sessions in which the item reached purchase. Across items, a session counts once for each.
      - name: refund_count
        description: Refunds with the item made on this day.
      - name: quantity
        description: Units sold.
      - name: revenue_usd
        description: Their revenue, before refunds.
      - name: refunded_quantity
        description: Units refunded on this day.
      - name: refunded_usd
        description: Their value.
