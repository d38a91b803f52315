version: 2

models:
  - name: ga4_event_touches
    description: One row per event, with its touch, if it is one.
    columns:
      - name: touch_source
        description: NULL where the event is no touch.
      - name: touch_medium
        description: The touch's medium.
      - name: touch_campaign
        description: The touch's campaign.
      - name: touch_term
        description: The touch's keyword.
      - name: touch_content
        description: The touch's content tag.
      - name: touch_rule
        description: The rule that gave the touch.
      - name: touch_gclid
        description: The event's Google Ads click id.
      - name: touch_referrer_host
        description: The host of page_referrer.

  - name: ga4_session_days
    description: One row per session id and day. Sessions are put together from these, so that no day of events
      is read twice. A row with no session_id counts the day's out-of-range events that have no session.
    data_tests:
      - ga4kit.totals_match:
          name: ga4_session_days_hold_all_events
          arguments:
            day_column: event_date
            other: ref('ga4kit', 'ga4_event_touches')
            other_day_column: event_date
            totals:
              sum(event_count): count(session_id)

  - name: ga4_session_sources
    description: One row per session, with its own source and channel. The lineage point `session_sources`.

  - name: ga4_non_direct_sessions
    description: One row per session that is not direct. Narrow, since each run reads the whole lookback of it.

  - name: ga4_stored_sessions
    description: One row per session, with all columns of ga4_sessions but stitched_ids. Table options for sessions
      go here.
    data_tests:
      - ga4kit.unique_key:
          name: ga4_sessions_key
          arguments:
            day_column: session_date
            columns: [session_date, session_id]

  - name: ga4_session_ids
    description: One row per session that has a user id or a configured id. Narrow, since stitching reads 100 days
      of it.

  - name: ga4_stitched_ids
    description: One row per session that lacks an id which another session of its device has.
