version: 2

models:
  - name: ga4_stored_events
    description: One row per exported row, duplicates included and erased rows blanked. The lasting copy of the
      export; where a shard has expired, the only one. Read ga4_events instead.

  - name: ga4_classified_events
    description: One row per exported row, with the columns of ga4_events and the reason why a row is not there.
    columns:
      - name: row_status
        description: '`kept`, `duplicate`, `filtered` or `erased`.'

  - name: ga4_loads
    description: One row per load of a property's day. An audit trail, so it differs from one history to another.
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: event_date
        description: The shard's day.
      - name: load_number
        description: Which load of that day it was, from 1.
      - name: loaded_at
        description: When the run started.
      - name: reason
        description: Why the day was loaded, as in the run's log.
      - name: export_kind
        description: The kind of shard. NULL once the day is forgotten.
      - name: location
        description: The dataset or folder of the shard.
      - name: shard_created_at
        description: When the shard appeared. For a file, when it was last written.
      - name: shard_modified_at
        description: When the shard last changed.
      - name: shard_rows
        description: Rows by the shard's metadata. NULL for a streaming table.
      - name: stored_rows
        description: Rows stored after the load.

  - name: ga4_reconciliation
    description: One row per property and loaded day, which accounts for every row of its shard.
    data_tests:
      - ga4kit.holds:
          name: ga4_reconciliation_adds_up
          arguments:
            day_column: event_date
            condition: raw_rows = kept_rows + duplicate_rows + filtered_rows + erased_rows
    columns:
      - name: property_id
        description: The property's id in var `ga4kit_properties`.
      - name: event_date
        description: The shard's day.
      - name: export_kind
        description: The kind of shard that counts for the day.
      - name: raw_rows
        description: Rows by the shard's own metadata. For a streaming table on BigQuery, the rows read.
      - name: kept_rows
        description: Rows in ga4_events.
      - name: duplicate_rows
        description: Further copies of an event.
      - name: filtered_rows
        description: Rows that the configured filters hide.
      - name: erased_rows
        description: Rows of users who were forgotten.
