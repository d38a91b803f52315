"""Replay the emulator's journal through GoogleSQL's analyzer.

The type of each column comes from the analyzer's reading of the DDL that made it, never from the emulator.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import duckdb

from tests.bigquery.harness import googlesql, metadata_tables, values, wildcards
from tests.bigquery.harness.googlesql import Node
from tests.bigquery.harness.wasm import GoogleSqlError

DML = ("InsertStmt", "UpdateStmt", "DeleteStmt", "MergeStmt")
_DBT_NODE = re.compile(r'"node_id": "([^"]+)"')


@dataclass(frozen=True)
class Table:
    name: str
    columns: googlesql.Columns
    partition_column: str | None = None
    cluster_columns: tuple[str, ...] = ()
    options: dict = field(default_factory=dict)
    view_sql: str | None = None
    is_metadata: bool = False
    sizes: dict[str, dict[str, int]] = field(default_factory=dict, repr=False)
    """Logical bytes per leaf, under each day's ISO date, or under "" for rows with no day."""


@dataclass(frozen=True)
class Change:
    """A call of the API that loads, copies, updates or deletes a table."""

    entry: dict
    table: Table | None


@dataclass(frozen=True)
class Statement:
    job: dict = field(repr=False)
    sql: str
    tables: dict[str, Table] = field(repr=False)
    """Every table as it was just before."""
    tree: Node | None = None
    error: str | None = None
    """Why the analyzer refused it."""

    @property
    def node(self) -> str:
        """The id of the dbt node that sent it."""
        return node_of(self.job)

    @property
    def target(self) -> str | None:
        if self.tree.kind in (*DML, "TruncateStmt"):
            return self.tree.table_scan.table.name
        return self.tree.name_path[0] if self.tree.kind.startswith(("Create", "Alter", "Drop")) else None


Step = Change | Statement


def node_of(job: dict) -> str:
    match = _DBT_NODE.search(job["sql"])
    return match[1] if match else ""


def named_in(sql: str, tables: dict[str, Table]) -> dict[str, googlesql.Columns]:
    return {name: tables[name].columns for name in googlesql.table_names(sql) if name in tables}


def resolve(sql: str, tables: dict[str, Table]) -> Node:
    return googlesql.analyze(sql, named_in(sql, tables))


def renamed(name: str, action: Node) -> str:
    return f"{name.rpartition('.')[0]}.{action.new_path[-1].rpartition('.')[2]}"


class Catalog:
    def __init__(self):
        self.tables: dict[str, Table] = {}

    def replay(self, entry: dict) -> Iterator[Step]:
        if entry["kind"] == "query":
            yield from self._run(entry)
            return
        name = entry["table"]
        if entry["kind"] == "load":
            with duckdb.connect() as connection:
                file = connection.read_parquet(entry["file"])
                columns = dict(zip(file.columns, map(values.from_duckdb, file.types), strict=True))
            self.tables[name] = Table(name, columns, entry["partition_column"], sizes=entry["sizes"])
        elif entry["kind"] == "copy":
            self.tables[name] = replace(self.tables[entry["source"]], name=name)
        elif entry["kind"] == "delete":
            self.tables.pop(name, None)
        yield Change(entry, self.tables.get(name))

    def _run(self, job: dict) -> Iterator[Statement]:
        try:
            script = googlesql.split(job["sql"])
        except GoogleSqlError as error:
            yield Statement(job, job["sql"], dict(self.tables), error=str(error))
            return
        sizes, committed = iter(job["sizes_after_writes"]), dict(self.tables)
        for sql in script:
            try:
                self._add_virtual_tables(googlesql.table_names(sql))
                statement = Statement(job, sql, dict(self.tables), resolve(sql, self.tables))
            except GoogleSqlError as error:
                yield Statement(job, sql, dict(self.tables), error=str(error))
                continue
            self._apply(statement, sizes)
            yield statement
        if job["error"]:
            self.tables = committed

    def _add_virtual_tables(self, names: list[str]) -> None:
        for name in names:
            if name.endswith("*"):
                self.tables[name] = wildcards.table(name, self.tables)
            elif columns := metadata_tables.columns(name):
                self.tables[name] = Table(name, columns, is_metadata=True)

    def _apply(self, statement: Statement, sizes: Iterator[dict]) -> None:
        tree, name = statement.tree, statement.target
        if tree.kind in ("CreateTableStmt", "CreateTableAsSelectStmt", "CreateViewStmt"):
            if name in self.tables and tree.create_mode == "CREATE_IF_NOT_EXISTS":
                return
            self.tables[name] = _created(name, tree)
        elif tree.kind == "DropStmt":
            self.tables.pop(name, None)
        elif tree.kind == "TruncateStmt":
            self.tables[name] = replace(self.tables[name], sizes={})
        elif tree.kind in ("AlterTableSetOptionsStmt", "AlterTableStmt") and name in self.tables:
            table = self.tables.pop(name)
            for action in tree.alter_action_list if tree.kind == "AlterTableStmt" else [tree]:
                table = _altered(table, action)
            self.tables[table.name] = table
        if tree.kind in (*DML, "CreateTableAsSelectStmt"):
            self.tables[name] = replace(self.tables[name], sizes=next(sizes, {}))


def options(node: Node) -> dict:
    literals = {option.name.lower(): option.value for option in node.option_list if option.value.kind == "Literal"}
    return {name: values.to_python(literal.value.value, literal.type) for name, literal in literals.items()}


def _column_names(expressions: list[Node]) -> tuple[str, ...]:
    return tuple(node.column.name for part in expressions for node in part.walk() if node.kind == "ColumnRef")


def _created(name: str, tree: Node) -> Table:
    if tree.kind == "CreateViewStmt":
        columns = {output.name: output.column.type for output in tree.output_column_list}
        return Table(name, columns, options=options(tree), view_sql=tree.sql)
    columns = {column.name: column.type for column in tree.column_definition_list}
    partition_column = next(iter(_column_names(tree.partition_by_list)), None)
    return Table(name, columns, partition_column, _column_names(tree.cluster_by_list), options(tree))


def _altered(table: Table, action: Node) -> Table:
    match action.kind:
        case "AddColumnAction":
            column = action.column_definition
            return replace(table, columns={**table.columns, column.name: column.type})
        case "DropColumnAction":
            return replace(table, columns={name: kind for name, kind in table.columns.items() if name != action.name})
        case "RenameToAction":
            return replace(table, name=renamed(table.name, action))
        case "SetOptionsAction" | "AlterTableSetOptionsStmt":
            return replace(table, options=table.options | options(action))
        case "AlterColumnOptionsAction":
            return table
    raise NotImplementedError(f"The replay does not know {action.kind}")
