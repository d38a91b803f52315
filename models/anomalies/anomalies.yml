version: 2

models:
  - name: ga4_anomalies
    description: One row per property, case, watched series and complete day, with the range that the 56 days before it
      lead one to expect. A day that is not loaded, or is still streaming in, has no rows.
    data_tests:
      - ga4kit.holds:
          name: ga4_metrics_are_in_range
          arguments:
            day_column: metric_date
            condition: not is_anomaly
          config:
            severity: warn
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: metric_date
        description: The day.
      - name: case_name
        description: The case.
      - name: series
        description: The values of the case's series columns, joined by ` / `, or `(all)`. PII in them is masked.
      - name: value
        description: The metric. 0 where the series has no rows.
      - name: expected_value
        description: The middle of the range. NULL while the series has too little history.
      - name: lower_bound
        description: The least value expected. NULL while the series has too little history.
      - name: upper_bound
        description: The greatest value expected. NULL while the series has too little history.
      - name: is_anomaly
        description: Whether this day's value is outside its range. Never NULL.
      - name: anomaly_type
        description: spike, drop, or outage for a drop to zero.

  - name: ga4_anomaly_metrics
    description: One row per property, day, case and series, for the cases on tables of the core.

  - name: ga4_anomaly_model_metrics
    description: The same for the cases on models that the var `ga4kit_anomaly_models` lists.

  - name: ga4_anomaly_history
    description: One row per day to judge, watched series and complete day up to 56 days before, with gaps as zeros.

  - name: ga4_anomaly_baselines
    description: One row per day to judge and series, with the level, weekday factor and noise of its past, all on
      a square-root scale.
