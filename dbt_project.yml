name: ga4kit
version: "0.1.0"
config-version: 2
require-dbt-version: [">=1.10.17", "<2.0.0"]

test-paths: [tests/dbt]

on-run-end: "{{ ga4kit.finish_run(results) }}"

models:
  ga4kit:
    +persist_docs: {relation: true, columns: true}
    +labels: {package: ga4kit}
    core:
      +tags: [ga4kit_core]
    google_ads:
      clicks:
        +tags: [ga4kit_core]
    sample:
      +tags: [ga4kit_core]
