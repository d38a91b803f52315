"""Metadata that the emulator lacks or is slow to give."""

from dataclasses import replace
from datetime import UTC, datetime

from local_bigquery.catalog import metadata, options, tables
from local_bigquery.engine import database
from local_bigquery.jobs import query
from local_bigquery.models import JobStatistics2, Table
from local_bigquery.sql import rules
from local_bigquery.sql.rules import information_schema
from sqlglot import exp

from tests.bigquery.harness import COPIES

_BYTES_IN_ROW = 900


def _legacy_tables(project, dataset):
    """The stock one reads every table's schema, and takes DuckDB's estimate of rows, which counts deleted ones."""
    stored = {table.tableReference.tableId: table for table in metadata.list_(Table, project, dataset)}
    kinds = {name: kind for name, kind, _ in database.objects(project, dataset)}
    counts = [
        f"(select count(*) from {tables.name(project, dataset, name)})" if kind == "TABLE" else "0"
        for name, kind in kinds.items()
    ]
    rows = []
    for (name, kind), count in zip(kinds.items(), database.fetch(f"select [{', '.join(counts)}]")[0][0], strict=True):
        times = int(stored[name].creationTime), int(stored[name].lastModifiedTime)
        rows.append([project, dataset, name, *times, count, count * _BYTES_IN_ROW, 1 if kind == "TABLE" else 2])
    numbers = ("creation_time", "last_modified_time", "row_count", "size_bytes", "type")
    return ["project_id", "dataset_id", "table_id", *(f"{name} INT64" for name in numbers)], rows


def _partitions(project, dataset):
    """A partition counts as modified when its table was."""
    columns, rows = information_schema.partitions(project, dataset)
    times = {
        table.tableReference.tableId: int(table.lastModifiedTime) for table in metadata.list_(Table, project, dataset)
    }
    stamped = [[*row, datetime.fromtimestamp(times[row[2]] / 1000, UTC).isoformat()] for row in rows]
    return [*columns, "last_modified_time TIMESTAMP"], stamped


def _cost_views(tree, context):
    for table in list(tree.find_all(exp.Table)):
        view = table.name.upper().partition("INFORMATION_SCHEMA.")[2]
        if view in ("JOBS", "TABLE_STORAGE_USAGE_TIMELINE"):
            table.replace(exp.table_(view.lower(), COPIES, context.project_id, alias=table.alias or None))
    return tree


def _accepting_grants(run):
    """Access is not emulated: a grant is taken, and only the journal remembers it."""

    def accepting(cursor, tree, *rest):
        return JobStatistics2(statementType="GRANT") if isinstance(tree, exp.Grant) else run(cursor, tree, *rest)

    return accepting


def _parsing_null(parse):
    """An option that is set to NULL is removed."""
    return lambda value, evaluate: None if isinstance(value, exp.Null) else parse(value, evaluate)


def patch() -> None:
    privileges = ["object_schema", "object_name", "privilege_type", "grantee"]
    information_schema.VIEWS |= {"__TABLES__": _legacy_tables, "OBJECT_PRIVILEGES": lambda *_: (privileges, [])}
    information_schema.VIEWS["PARTITIONS"] = _partitions
    rules.STATEMENT_RULES.insert(0, _cost_views)
    expiration = options.TABLE_OPTIONS["expiration_timestamp"]
    options.TABLE_OPTIONS["expiration_timestamp"] = replace(expiration, parse=_parsing_null(expiration.parse))
    query._run = _accepting_grants(query._run)
