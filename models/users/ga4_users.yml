version: 2

models:
  - name: ga4_users
    description: One row per property and stitched user, else device, over all history. A view that costs nothing to
      build; each query reads the columns it needs from all sessions.
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: user_key
        description: "`user:` and the stitched id, else `device:` and the user_pseudo_id."
      - name: user_id
        description: The stitched user id, or NULL for a device with none.
      - name: devices
        description: Browsers and app instances.
      - name: first_seen_at
        description: The start of the first session or order, in UTC.
      - name: last_seen_at
        description: The end of the last session or order, in UTC.
      - name: first_source
        description: The first session's source.
      - name: first_medium
        description: The first session's medium.
      - name: first_campaign
        description: The first session's campaign.
      - name: first_channel
        description: The first session's channel.
      - name: first_landing_page
        description: The first session's landing page.
      - name: sessions
        description: Sessions.
      - name: engaged_sessions
        description: Engaged sessions.
      - name: orders
        description: Rows of ga4_transactions.
      - name: first_order_date
        description: The first order's date.
      - name: last_order_date
        description: The last order's date.
      - name: revenue_usd
        description: The orders' revenue, in USD.
      - name: net_revenue_usd
        description: The same, less refunds.
