version: 2

models:
  - name: ga4_pii_findings
    description: One row per property, event, scope, parameter and type of personal data, over all history. It never
      holds the value.
    data_tests:
      - ga4kit.no_pii:
          name: ga4_events_hold_no_pii
          arguments:
            days: ref('ga4kit', 'ga4_parameter_days')
          config:
            severity: warn
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: event_name
        description: The event.
      - name: scope
        description: event, user or item, or column for `user_id`.
      - name: parameter
        description: The parameter's name.
      - name: pii_type
        description: email, phone, card, iban, ip_address, token, name, address, birth_date, national_id, or the name of your own pattern.
      - name: found_by
        description: value if a value's form gave it away, name if only the parameter's name did.
      - name: event_count
        description: Events with a match.
      - name: first_seen
        description: The first day with a match.
      - name: last_seen
        description: The last day with a match.
      - name: days_seen
        description: Days with a match.
