version: 2

models:
  - name: ga4_sessions
    description: One row per session, keyed by session_date and session_id. A session holds its id's events of its
      first day and the next. Filter on session_date. The preset and the config add further columns.
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: session_date
        description: The event_date of the session's first day.
      - name: session_id
        description: Property, user_pseudo_id and ga_session_id, joined by dots. It comes again only after more
          than 30 silent days.
      - name: user_pseudo_id
        description: The browser or app instance.
      - name: ga_session_id
        description: GA4's session number, unique only within one user_pseudo_id.
      - name: user_id
        description: The last user id seen in the session.
      - name: stitched_ids
        description: user_id and each configured id; where the session has none, that of another session of the
          device.
      - name: started_at
        description: The first event's time, in UTC.
      - name: ended_at
        description: The last event's time, in UTC.
      - name: event_count
        description: Events.
      - name: views
        description: Page views and screen views.
      - name: key_events
        description: Events whose name is in `key_events`.
      - name: engagement_time_msec
        description: Milliseconds of engagement.
      - name: is_engaged
        description: Flagged by GA4, or two views, or a key event. With no flag on any event, also over 10 s of
          engagement.
      - name: is_new_user
        description: Whether the session has first_visit or first_open.
      - name: landing_page
        description: The path or screen name of the first view.
      - name: landing_referrer
        description: The referrer of the first view.
      - name: exit_page
        description: The path or screen name of the last view.
      - name: source
        description: The first touch before the second page view, in lower case; else (direct).
      - name: medium
        description: The medium of that touch, in lower case; else (none).
      - name: campaign
        description: The campaign of that touch.
      - name: channel
        description: Google's default channel group for that touch.
      - name: last_non_direct_source
        description: source, or for a direct session that of the device's latest non-direct one within the lookback.
      - name: last_non_direct_medium
        description: The medium of that session.
      - name: last_non_direct_campaign
        description: The campaign of that session.
      - name: last_non_direct_channel
        description: The channel of that session.
      - name: google_source
        description: The export's own last-click source. NULL before July 2024 and on intraday shards.
      - name: google_medium
        description: The export's own medium.
      - name: google_campaign
        description: The export's own campaign.
      - name: google_channel
        description: The export's own channel, else the one that its source gives.
      - name: term
        description: The keyword of the session's touch.
      - name: content
        description: The content tag of the session's touch.
      - name: source_rule
        description: 'What gave the source: collected_traffic_source, event_params, utm, referrer, click_id, direct,
          or a rule of yours.'
      - name: gclid
        description: The first Google Ads click id in the session.
      - name: platform
        description: WEB, ANDROID or IOS.
      - name: device_category
        description: desktop, mobile or tablet.
      - name: country
        description: The first country seen.
      - name: language
        description: The device's language.
