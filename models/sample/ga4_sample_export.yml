version: 2

models:
  - name: ga4_sample_export
    description: One row per event of the sample seeds, nested as the export is. It exists only with var `ga4kit_sample`.
