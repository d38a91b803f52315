version: 2

models:
  - name: ga4_report_conversion_rates
    description: One row per day, property, event and key event. A session is in the rows of every event that it had,
      so filter on one event_name and one conversion_name.
    data_tests:
      - ga4kit.conversions_within_sessions:
          name: ga4_report_conversion_rates_stay_within_sessions
    columns:
      - name: report_date
        description: The day on which the session began.
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: property_name
        description: The property's name in that var.
      - name: event_name
        description: The event that the sessions had.
      - name: conversion_name
        description: A key event.
      - name: sessions
        description: Sessions with the event. It adds up over days and dimensions, and not over events or key events.
      - name: converted_sessions
        description: Those in which the key event came after the event's first occurrence.
