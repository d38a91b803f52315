version: 2

models:
  - name: ga4_parameters
    description: One row per property, event, scope and parameter, over all history. A parameter that is configured
      and has not come has a row too.
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: event_name
        description: The event, or `(any)` for an absent parameter that is configured for all events.
      - name: scope
        description: 'event, user or item: the array that the parameter is in.'
      - name: parameter
        description: The parameter's name.
      - name: status
        description: configured, else standard if Google defines it, else undeclared.
      - name: is_configured
        description: Whether ga4kit.yml lists it, for all events or for this one.
      - name: configured_type
        description: Its type in ga4kit.yml.
      - name: types_seen
        description: The slots that its values came in, such as `int,string`.
      - name: first_seen
        description: The first day with it.
      - name: last_seen
        description: The last day with it.
      - name: days_seen
        description: Days with it.
      - name: event_count
        description: Events with it.
      - name: sample_values
        description: Its most frequent values, going by each day's most frequent that three users sent. A value with a PII match is never among them.
      - name: problems
        description: Its rows of ga4_parameter_problems, joined by commas. NULL if it has none.

  - name: ga4_parameter_problems
    description: One row per property, event, scope, parameter and problem, judged on the 28 days up to the newest.
    data_tests:
      - ga4kit.no_parameter_problems:
          name: ga4_parameters_have_no_problems
          arguments:
            days: ref('ga4kit', 'ga4_parameter_days')
          config:
            severity: warn
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: event_name
        description: The event, or `(any)` for an absent parameter that is configured for all events.
      - name: scope
        description: 'event, user or item: the array that the parameter is in.'
      - name: parameter
        description: The parameter's name.
      - name: problem
        description: absent, wrong_type, mixed_types, stopped, or event_stopped if its whole event did.

  - name: ga4_parameter_days
    description: One row per property, day, event, scope and parameter. It is the one scan of all values, for the
      inventory and for PII.
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: event_date
        description: The day.
      - name: export_kind
        description: The kind of the day's shard.
      - name: event_name
        description: The event.
      - name: scope
        description: event, user or item, or column for the row that stands for `user_id`.
      - name: parameter
        description: The parameter's name.
      - name: event_count
        description: Events with it. An event that repeats a key of its own or of its user counts once for each.
      - name: string_values
        description: Values that came as text.
      - name: int_values
        description: Values that came as integers.
      - name: float_values
        description: Values that came as floats.
      - name: non_float_values
        description: Values that a column of type float could not read.
      - name: non_int_values
        description: Values that a column of type int could not read.
      - name: non_bool_values
        description: Values that a column of type bool could not read.
      - name: samples
        description: The most frequent values that three users sent and that have no PII match, cut at 200 characters, with their occurrences.
      - name: pii
        description: Each type of personal data found, whether a value's form gave it away, and in how many events.

  - name: ga4_parameter_values
    description: One row per property, day, event, scope, parameter and value. It holds unmasked values, so it is
      inlined and never stored.
