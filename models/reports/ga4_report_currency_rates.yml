version: 2

models:
  - name: ga4_report_currency_rates
    description: One row per property, day with an order or refund, and currency of an order in the 90 days up to
      it. Rates do not add up.
    data_tests:
      - ga4kit.unique_key:
          name: ga4_report_currency_rates_key
          arguments:
            day_column: report_date
            columns:
              - report_date
              - property_id
              - currency
    columns:
      - name: report_date
        description: The day for which the rate stands.
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: property_name
        description: The property's name in that var.
      - name: currency
        description: The currency.
      - name: usd_rate
        description: 'US dollars for one unit: the orders'' USD revenue over their local revenue.'
      - name: rate_date
        description: The day of the orders that gave the rate. NULL for `reports.fallback_usd_rate`.
      - name: is_carried
        description: Whether the rate is not of this day.
      - name: is_reporting_currency
        description: Whether this is `reports.currency`.
