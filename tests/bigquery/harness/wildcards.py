"""A wildcard table, by "Query multiple tables using a wildcard table" in BigQuery's documentation."""

from dataclasses import replace
from datetime import date

from tests.bigquery.harness import values
from tests.bigquery.harness.wasm import GoogleSqlError

SUFFIX = "_TABLE_SUFFIX"


def matches(name: str, tables: dict) -> dict:
    """By suffix, the most recently created last."""
    prefix = name.removesuffix("*")
    return {
        known.removeprefix(prefix): table
        for known, table in tables.items()
        if known.startswith(prefix) and known[-1] != "*"
    }


def table(name: str, tables: dict):
    """It has the newest match's columns, and a partition for each match."""
    matched = matches(name, tables)
    if not matched or any(match.view_sql for match in matched.values()):
        raise GoogleSqlError(f"{name} matches a view, or no table")
    newest = list(matched.values())[-1]
    sizes = {date.fromisoformat(suffix[-8:]).isoformat(): match.sizes.get("", {}) for suffix, match in matched.items()}
    columns = {**newest.columns, SUFFIX: values.scalar("STRING")}
    return replace(newest, name=name, columns=columns, partition_column=SUFFIX, sizes=sizes)
