version: 2

models:
  - name: ga4_gross_orders
    description: One row per order, without its refunds, so that a refund does not rebuild the reports of its order's
      day.

  - name: ga4_event_days
    description: One row per day, session, event name and consent state. The conversion and consent reports share
      this one read of events. `_user_id` and `_user_pseudo_id` are the ids that the reports must mask in its texts.

  - name: ga4_page_days
    description: One row per day, session and page. `opening_msec` is time from before the day's first view, which
      may belong to the day before.
