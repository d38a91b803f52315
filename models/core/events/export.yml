version: 2

sources:
  - name: ga4
    description: The raw export. Var `ga4kit_properties` says where it is; this entry shows the first property.
    database: >-
      {{ ((var('ga4kit_properties', none) or []) | selectattr('project') | map(attribute='project') | first
          if target.type == 'bigquery' else none) or target.database }}
    schema: >-
      {{ (var('ga4kit_properties', none) or []) | selectattr('dataset') | map(attribute='dataset') | first or 'ga4_export' }}
    tables:
      - name: events
        identifier: events_*
        description: One shard per property and day, daily, fresh or intraday.
        config:
          loaded_at_query: "{{ ga4kit.last_export_time() }}"
          freshness:
            warn_after: {count: 48, period: hour}
