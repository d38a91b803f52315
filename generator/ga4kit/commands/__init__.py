"""One module per command, each with a click command named `command`.

They import their work inside the command, so that `ga4kit --help` loads neither dbt nor DuckDB.
"""
