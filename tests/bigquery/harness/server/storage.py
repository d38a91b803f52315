"""Keep the emulator's tables in memory, and their metadata as BigQuery keeps it."""

from functools import cache
from pathlib import Path

import duckdb
from local_bigquery.catalog import metadata, tables
from local_bigquery.engine import database
from local_bigquery.errors import BigQueryError
from local_bigquery.jobs import merge, query
from local_bigquery.models import Table
from local_bigquery.settings import settings
from local_bigquery.sql.rules import tables as table_rules
from local_bigquery.sql.translate import translate
from sqlglot import exp


@cache
def _connect():
    """The stock emulator downloads DuckDB's ducklake and spatial extensions. This one needs neither."""
    connection = duckdb.connect(
        config={"autoinstall_known_extensions": False, "threads": 1, "temp_directory": str(settings.data_dir)}
    )
    connection.execute("set global TimeZone = 'UTC'; attach ':memory:' as emulator; attach ':memory:' as bq")
    connection.execute(database.EMULATOR_SCHEMA)
    database.native.register(connection)
    for path in database.FUNCTIONS:
        if path.stem != "geography":
            connection.execute(database.MACRO.sub(r"create macro bq.main.\1", path.read_text()))
    return connection


def _attach(connection, project):
    connection.execute(f"attach if not exists ':memory:' as {database.quote(project)}")
    database._attached.add(project)


def _stamping_writes(run):
    def stamped(cursor, tree, context, *rest):
        statistics = run(cursor, tree, context, *rest)
        if statistics.numDmlAffectedRows not in (None, "0"):
            tables.annotate(query._target(tree, context), Table(lastModifiedTime=metadata.now()))
        return statistics

    return stamped


def _stamping_loads(write):
    def stamped(cursor, sql, parameters, table, *rest, **options):
        created = write(cursor, sql, parameters, table, *rest, **options)
        if table[1] != tables.RESULTS:
            tables.annotate(table, Table(lastModifiedTime=metadata.now()))
        return created

    return stamped


class _MergeCursor:
    """MERGE tries BEGIN to learn whether a transaction is open, and that aborts the one which is."""

    def __init__(self, cursor):
        self.cursor = cursor

    def execute(self, sql, *parameters):
        if sql == "BEGIN" and self._transaction() == self._transaction():
            raise duckdb.TransactionException
        return self.cursor.execute(sql, *parameters)

    def _transaction(self):
        return self.cursor.execute("select txid_current()").fetchone()


def _merging_from_a_table(run):
    """The stock MERGE prints its source as BigQuery SQL and parses it again, which is slow and garbles nested CTEs."""

    def merged(cursor, tree, context):
        source = tree.args["using"]
        if isinstance(source, exp.Subquery):
            sql, parameters = translate(source.this, context)
            cursor.execute(f"create or replace temp table merged_rows as {sql}", parameters)
            context.temporary.add("merged_rows")
            source.replace(exp.table_("merged_rows", alias=source.alias or None))
        return run(_MergeCursor(cursor), tree, context)

    return merged


def _without_partition_guard(check):
    """The stock guard looks only for the column's name in a WHERE clause. harness/rules.py has the real rule."""

    def unguarded(*arguments):
        try:
            check(*arguments)
        except BigQueryError as error:
            if "partition elimination" not in error.message:
                raise

    return unguarded


def _with_destination(execute):
    """dbt-bigquery reads the destination of a CREATE TABLE AS job."""

    def completed(*arguments, **options):
        statistics, children, destination = execute(*arguments, **options)
        if statistics.statementType == "CREATE_TABLE_AS_SELECT":
            destination = statistics.ddlTargetTable
        return statistics, children, destination

    return completed


def patch(folder: Path) -> None:
    settings.data_dir = folder
    database._connect, database._attach = _connect, _attach
    database.projects = lambda: sorted(database._attached)
    tables.write = _stamping_loads(tables.write)
    query._run = _stamping_writes(query._run)
    query.execute = _with_destination(query.execute)
    table_rules._check = _without_partition_guard(table_rules._check)
    merge.run = _merging_from_a_table(merge.run)
