version: 2

models:
  - name: ga4_attribution_event_sources
    description: One row per event that brings a new source to its session's day. Empty unless `touchpoints` is
      source_change.

  - name: ga4_attribution_source_changes
    description: One row per change of source within a session, as a touchpoint. Empty unless `touchpoints` is
      source_change.

  - name: ga4_attribution_conversion_events
    description: One row per event that matches a configured conversion. Empty if transactions are the only one.

  - name: ga4_attribution_timeline
    description: One row per touch and conversion, in order for each user. Touches with no gap or closing conversion
      between them share a run_number.

  - name: ga4_attribution_selected_touches
    description: One row per conversion and touch_index that its journey may hold, with repeats. The rows per conversion
      are limited.

  - name: ga4_attribution_stored_paths
    description: One row per conversion that has touches, and one per day and kind of move between channels, with its
      count. A move with no from_channel starts a journey, and one with no to_channel closes it.

  - name: ga4_attribution_markov_chains
    description: One row per property, day, Markov model and pair of channels, with the moves between them in the
      model's window.

  - name: ga4_attribution_journey_paths
    description: One row per conversion, with its path as text.
