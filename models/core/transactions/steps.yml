version: 2

models:
  - name: ga4_order_events
    description: One row per purchase or refund event, repeats included.

  - name: ga4_order_links
    description: One row per purchase that repeats an earlier one or has a refund. The only step that reads every
      order of all history, and it reads only ids and times.

  - name: ga4_refund_inputs
    description: One row per refund event and per order that has a refund.

  - name: ga4_refund_matches
    description: One row per refund that counts, beside its order.

  - name: ga4_order_refunds
    description: One row per refunded order, dated by the order, so that a refund rebuilds only that day of ga4_transactions.
