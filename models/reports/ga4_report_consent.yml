version: 2

models:
  - name: ga4_report_consent
    description: One row per day and property, with consent states, cookieless traffic and an estimate of the sessions
      that it hides.
    data_tests:
      - ga4kit.totals_match_events:
          name: ga4_report_consent_holds_all_events
          arguments:
            totals:
              sum(events): count(*)
      - ga4kit.totals_match_sessions:
          name: ga4_report_consent_holds_all_sessions
          arguments:
            totals:
              sum(sessions): count(*)
    columns:
      - name: report_date
        description: The day of the events.
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: property_name
        description: The property's name in that var.
      - name: events
        description: All events.
      - name: analytics_granted_events
        description: Events with analytics_storage granted.
      - name: analytics_denied_events
        description: Events with analytics_storage denied.
      - name: analytics_unset_events
        description: Events that do not state analytics_storage.
      - name: ads_granted_events
        description: Events with ads_storage granted.
      - name: ads_denied_events
        description: Events with ads_storage denied.
      - name: ads_unset_events
        description: Events that do not state ads_storage.
      - name: cookieless_events
        description: Events with no user_pseudo_id.
      - name: views
        description: Page and screen views.
      - name: cookieless_views
        description: Those with no user_pseudo_id.
      - name: sessions
        description: Observed sessions that began, in the row of their first event.
      - name: estimated_hidden_sessions
        description: 'An estimate, not a count: cookieless views over that day''s views per observed session. NULL
          where there is no session to compare with.'
