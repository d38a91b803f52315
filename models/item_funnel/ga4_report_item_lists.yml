version: 2

models:
  - name: ga4_report_item_lists
    description: One row per day, property, list model and list. Each model holds all item revenue, so always filter
      on one.
    data_tests:
      - ga4kit.totals_match:
          name: ga4_report_item_lists_hold_all_revenue
          arguments:
            day_column: report_date
            other: ref('ga4kit', 'ga4_report_item_funnel')
            other_day_column: report_date
            totals:
              sum(if(list_model = 'first_list', quantity, 0)): sum(quantity)
              sum(if(list_model = 'first_list', revenue_usd, 0)): sum(revenue_usd)
              sum(if(list_model = 'last_list', quantity, 0)): sum(quantity)
              sum(if(list_model = 'last_list', revenue_usd, 0)): sum(revenue_usd)
    columns:
      - name: report_date
        description: The day on which the session began; with no session, the day of the events.
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: property_name
        description: The property's name in that var.
      - name: list_model
        description: '`first_list` or `last_list`: which of the lists that showed an item in a session gets its steps
          and revenue.'
      - name: item_list_id
        description: The list's id. `(no list)` where no list showed the item.
      - name: item_list_name
        description: The list's name, likewise.
      - name: view_item_list_count
        description: Times that an item was in a view_item_list event.
      - name: select_item_count
        description: Times that an item was in a select_item event.
      - name: view_item_count
        description: Times that an item was in a view_item event.
      - name: add_to_cart_count
        description: Times that an item was in an add_to_cart event.
      - name: begin_checkout_count
        description: Times that an item was in a begin_checkout event.
      - name: purchase_count
        description: De-duplicated orders, once for each of their items.
      - name: quantity
        description: Units sold.
      - name: revenue_usd
        description: Their revenue, before refunds.
