version: 2

models:
  - name: ga4_report_pages
    description: One row per day, property and page or screen. Cookieless events count, but make no entrance or exit.
    data_tests:
      - ga4kit.totals_match_events:
          name: ga4_report_pages_hold_all_views_and_time
          arguments:
            totals:
              sum(views): sum(if(event_name in ('page_view', 'screen_view'), 1, 0))
              sum(engagement_time_msec): sum(engagement_time_msec)
    columns:
      - name: report_date
        description: The day of the events.
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: property_name
        description: The property's name in that var.
      - name: page_path
        description: The page's path or the screen's name, or `(not set)`.
      - name: views
        description: Page and screen views.
      - name: entrances
        description: Sessions whose first view this was.
      - name: exits
        description: Sessions whose last view this was.
      - name: scrolls
        description: scroll events.
      - name: engagement_time_msec
        description: Time spent here. The time that a view carries goes to the page before it.
