"""Run the statements that dbt sent once more, on GoogleSQL's reference evaluator. No result here comes from DuckDB.

The evaluator runs queries only, so each write becomes the queries that give the table's rows after it.
"""

import operator
import re

import duckdb

from tests.bigquery.harness import COPIES, googlesql, values, wildcards
from tests.bigquery.harness.catalog import Change, Statement, Step, Table, named_in, renamed
from tests.bigquery.harness.dml import Write
from tests.bigquery.harness.wasm import GoogleSqlError

_ONLY_COLUMNS = re.compile(r"\nlimit 0\s*\)?\s*$")


class Reference:
    def __init__(self):
        self.stored: dict[str, tuple[list[str], list[values.Row]]] = {}
        """Each table's column names, when it was last written, and its rows."""
        self._views: dict[str, tuple[list, list[values.Row]]] = {}
        """Each view's last inputs and rows."""

    def run(self, step: Step) -> None:
        if isinstance(step, Change):
            self._change(step)
        elif step.tree and not step.job["error"]:
            self._execute(step)

    def records(self, name: str, tables: dict[str, Table]) -> list[dict]:
        return [values.record(tables[name].columns, row) for row in self._rows(tables[name], tables)]

    def query(self, sql: str, tables: dict[str, Table]) -> list[values.Row]:
        if _ONLY_COLUMNS.search(sql):
            return []
        named = named_in(sql, tables)
        return googlesql.evaluate(sql, named, {name: self._rows(tables[name], tables) for name in named})

    def _rows(self, table: Table, tables: dict[str, Table]) -> list[values.Row]:
        if table.view_sql:
            inputs = [self._rows(tables[name], tables) for name in named_in(table.view_sql, tables)]
            known_inputs, rows = self._views.get(table.view_sql, (None, None))
            if rows is None or not all(map(operator.is_, inputs, known_inputs, strict=True)):
                rows = self.query(table.view_sql, tables)
                self._views[table.view_sql] = inputs, rows
            return rows
        if table.is_metadata:
            return [values.row(table.columns, record) for record in self._metadata(table.name, tables)]
        if table.name.endswith("*"):
            matched = wildcards.matches(table.name, tables).items()
            records = [
                row | {wildcards.SUFFIX: suffix}
                for suffix, match in matched
                for row in self.records(match.name, tables)
            ]
            return [values.row(table.columns, record) for record in records]
        return _arranged(*self.stored.get(table.name, ([], [])), list(table.columns))

    def _metadata(self, name: str, tables: dict[str, Table]) -> list[dict]:
        project, *_, view = name.split(".")
        if (copy := f"{project}.{COPIES}.{view.lower()}") in tables:
            return self.records(copy, tables)
        if view != "__TABLES__":
            return []
        dataset = name.removesuffix("__TABLES__")
        return [
            {"table_id": table.removeprefix(dataset), "row_count": len(rows), "type": 1}
            for table, (_, rows) in self.stored.items()
            if table.startswith(dataset)
        ]

    def _store(self, name: str, columns, rows: list[values.Row]) -> None:
        self.stored[name] = list(columns), rows

    def _change(self, change: Change) -> None:
        name, entry = change.entry["table"], change.entry
        if entry["kind"] == "load":
            with duckdb.connect() as connection:
                records = connection.read_parquet(entry["file"]).to_arrow_table().to_pylist()
            columns = change.table.columns
            self._store(name, columns, _storable([values.row(columns, record) for record in records], columns))
        elif entry["kind"] == "copy":
            self._store(name, *self.stored[entry["source"]])
        elif entry["kind"] == "delete":
            self.stored.pop(name, None)

    def _execute(self, statement: Statement) -> None:
        name, tree, tables = statement.target, statement.tree, statement.tables
        if tree.kind == "QueryStmt" and "session_user()" not in statement.sql:
            self.query(statement.sql, tables)
        elif tree.kind in ("CreateTableStmt", "CreateTableAsSelectStmt"):
            if name in tables and tree.create_mode == "CREATE_IF_NOT_EXISTS":
                return
            columns = {column.name: column.type for column in tree.column_definition_list}
            query = googlesql.parse(statement.sql).query
            rows = self.query(query.text(statement.sql), tables) if query else []
            self._store(name, columns, _storable(rows, columns))
        elif tree.kind in ("InsertStmt", "DeleteStmt", "MergeStmt", "TruncateStmt", "UpdateStmt"):
            columns = tables[name].columns
            kept, added = Write(statement).queries()
            rows = self.query(kept, tables) if kept else self._rows(tables[name], tables)
            for names, sql in added:
                rows = rows + _storable(_arranged(names, self.query(sql, tables), list(columns)), columns)
            self._store(name, columns, rows)
        elif tree.kind == "DropStmt":
            self.stored.pop(name, None)
        elif tree.kind == "AlterTableStmt":
            for action in tree.alter_action_list:
                if action.kind == "RenameToAction":
                    self.stored[renamed(name, action)] = self.stored.pop(name)
                elif action.kind == "DropColumnAction":
                    names, rows = self.stored[name]
                    kept = [column for column in names if column != action.name]
                    self._store(name, kept, _arranged(names, rows, kept))


def _arranged(names: list[str], rows: list[values.Row], wanted: list[str]) -> list[values.Row]:
    if names == wanted:
        return rows
    cells = (dict(zip(names, row.cell, strict=True)) for row in rows)
    return [values.Row(cell=[row.get(name, {}) for name in wanted]) for row in cells]


def _storable(rows: list[values.Row], columns: googlesql.Columns) -> list[values.Row]:
    nested = [
        (position, name, kind)
        for position, (name, kind) in enumerate(columns.items())
        if "ARRAY<" in values.sql_name(kind)
    ]
    for row in rows:
        for position, name, kind in nested:
            _store_arrays(row.cell[position], kind, name)
    return rows


def _store_arrays(value, kind: values.Type, name: str) -> None:
    """BigQuery stores a NULL array as an empty one, and refuses a NULL element."""
    if kind.HasField("array_type"):
        value.array_value.SetInParent()
        for element in value.array_value.element:
            if element.WhichOneof("value") is None:
                raise GoogleSqlError(f"Array cannot have a null element; error in writing field {name}")
            _store_arrays(element, kind.array_type.element_type, name)
    elif value.HasField("struct_value"):
        for field, member in zip(kind.struct_type.field, value.struct_value.field, strict=True):
            _store_arrays(member, field.field_type, f"{name}.{field.field_name}")
