version: 2

models:
  - name: ga4_costs
    description: One row per day, Google Cloud project and category. An estimate at the configured prices, before free
      tiers and discounts.
    columns:
      - name: cost_date
        description: The day, in UTC for queries and in Pacific time for storage.
      - name: project_id
        description: The Google Cloud project that pays.
      - name: category
        description: dbt, looker_studio, other or storage.
      - name: currency
        description: The label `ga4kit_costs.currency`.
      - name: cost
        description: The day's spend.

  - name: ga4_cost_queries
    description: One row per day, project, user, dbt node, and Looker Studio report and data source.
    columns:
      - name: cost_date
        description: The day, in UTC.
      - name: project_id
        description: The Google Cloud project that pays.
      - name: category
        description: dbt, looker_studio or other.
      - name: user_email
        description: Who ran it.
      - name: dbt_node
        description: The dbt node that ran it, such as `model.ga4kit.ga4_events`.
      - name: looker_studio_report_id
        description: The end of the Looker Studio report's URL.
      - name: looker_studio_datasource_id
        description: The end of the Looker Studio data source's URL.
      - name: jobs
        description: Jobs. A script counts as its child jobs.
      - name: bytes_billed
        description: Bytes billed on demand.
      - name: reserved_slot_ms
        description: Slot milliseconds used in a reservation.
      - name: dbt_model
        description: The model's name, if the node is a model and dbt's query comment named it.
      - name: cost
        description: Bytes and slot time at the configured prices.
      - name: currency
        description: The label `ga4kit_costs.currency`.

  - name: ga4_cost_storage
    description: One row per day and table. Google's figures come about three days late.
    columns:
      - name: cost_date
        description: The day, in Pacific time.
      - name: project_id
        description: The Google Cloud project that pays.
      - name: dataset
        description: The table's dataset.
      - name: table_name
        description: The table.
      - name: active_gib
        description: The day's mean billable size that changed in the last 90 days.
      - name: long_term_gib
        description: The day's mean billable size that did not.
      - name: cost
        description: The day's storage at the configured prices.
      - name: currency
        description: The label `ga4kit_costs.currency`.

  - name: ga4_cost_jobs
    description: One row per finished query job, kept after INFORMATION_SCHEMA.JOBS has dropped it. A script has only
      its child jobs here. No query text is stored.
    columns:
      - name: job_date
        description: The day of created_at.
      - name: project_id
        description: The Google Cloud project that pays.
      - name: job_id
        description: The job.
      - name: parent_job_id
        description: The script that it is part of.
      - name: created_at
        description: When it was created, in UTC.
      - name: statement_type
        description: SELECT, MERGE and so on.
      - name: user_email
        description: Who ran it.
      - name: dbt_node
        description: The dbt node that ran it, such as `model.ga4kit.ga4_events`.
      - name: looker_studio_report_id
        description: The end of the Looker Studio report's URL.
      - name: looker_studio_datasource_id
        description: The end of the Looker Studio data source's URL.
      - name: reservation_id
        description: Its reservation. NULL on demand.
      - name: is_cache_hit
        description: Whether the cache answered it.
      - name: error_reason
        description: Why it failed, or NULL.
      - name: bytes_processed
        description: Bytes processed.
      - name: bytes_billed
        description: Bytes billed. Google leaves it NULL under row-level security.
      - name: slot_ms
        description: Slot milliseconds.

  - name: ga4_cost_storage_usage
    description: One row per day and table with its billable MiB seconds, kept after
      INFORMATION_SCHEMA.TABLE_STORAGE_USAGE_TIMELINE has dropped it.
