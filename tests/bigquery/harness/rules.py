"""What BigQuery refuses and GoogleSQL's analyzer lets pass. Limits are from "Quotas and limits" in its manual."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import groupby

from tests.bigquery.harness import googlesql, pruning, values
from tests.bigquery.harness.catalog import Change, Statement, Step, options
from tests.bigquery.harness.googlesql import Node
from tests.bigquery.harness.scans import scans

QUERY_CHARACTERS = 1_024_000
VIEW_CHARACTERS = 256_000
TABLES_IN_QUERY = 1_000
VIEW_LEVELS = 15
PARTITIONS_IN_JOB = 4_000
TABLE_DESCRIPTION = 16_384
COLUMN_DESCRIPTION = 1_024
_CLUSTERABLE = {"BIGNUMERIC", "BOOL", "DATE", "DATETIME", "INT64", "NUMERIC", "STRING", "TIMESTAMP"}
_LABEL = re.compile(r"[a-z][a-z0-9_-]{0,62}=[a-z0-9_-]{0,63}")
_PASS_ARRAYS_ON = {"if", "ifnull", "coalesce", "$case_no_value", "$case_with_value", "array_concat", "any_value"}
_STRICT = {"$equal", "$not_equal", "$less", "$less_or_equal", "$greater", "$greater_or_equal"}
_BEFORE_ANY_EXPORT = date(2000, 1, 1)


def statements(steps: Iterable[Step]) -> list[Statement]:
    return [step for step in steps if isinstance(step, Statement) and step.tree]


def type_errors(steps: Iterable[Step]) -> list[str]:
    return [f"{step.node}: {step.error}" for step in steps if isinstance(step, Statement) and step.error]


def refusals(steps: list[Step]) -> list[str]:
    """Every rule but pruning, which is about cost."""
    checks = (correlated_subqueries, null_elements, limits, table_options, missing_partition_filters, odd_joins)
    found = [f"{one.node}: {fault}" for one in statements(steps) for check in checks for fault in check(one)]
    return list(dict.fromkeys([*found, *_ddl_in_transactions(steps), *_long_descriptions(steps)]))


def unpruned(statement: Statement) -> set[str]:
    """The partitioned tables that a statement reads back to their first day."""
    dated = [scan for scan in scans(statement) if scan.table.partition_column]
    return {scan.table.name for scan in dated if pruning.holds(scan.days, _BEFORE_ANY_EXPORT)}


def missing_partition_filters(statement: Statement) -> Iterator[str]:
    for scan in scans(statement):
        if scan.table.options.get("require_partition_filter") and scan.days == pruning.ALL_DAYS:
            yield f"no partition filter on {scan.table.name}, which requires one"


def correlated_subqueries(statement: Statement) -> Iterator[str]:
    for node in statement.tree.walk():
        if node.kind == "SubqueryExpr" and node.parameter_list:
            inside = list(node.subquery.walk())
            local = {part.with_query_name for part in inside if part.kind == "WithEntry"}
            for part in inside:
                if part.kind == "TableScan":
                    yield f"a correlated subquery reads {part.table.name}"
                elif part.kind == "WithRefScan" and part.with_query_name not in local:
                    yield f"a correlated subquery reads {part.with_query_name}"


def odd_joins(statement: Statement) -> Iterator[str]:
    for node in statement.tree.walk():
        if node.kind == "JoinScan" and node.join_expr:
            if node.join_type == "FULL" and not _has_equality(node.join_expr):
                yield "a full outer join has no equality"
            if any(part.kind in ("TableScan", "WithRefScan") for part in node.join_expr.walk()):
                yield "a join's condition has a subquery on a table"


def _has_equality(condition: Node) -> bool:
    if condition.function_name == "$and":
        return any(map(_has_equality, condition.argument_list))
    return condition.function_name == "$equal"


def null_elements(statement: Statement) -> Iterator[str]:
    """Follow each written array back to where it is made. An array read from a table has no NULL element."""
    tree = statement.tree
    match tree.kind:
        case "CreateTableAsSelectStmt" | "CreateViewStmt":
            pending = [output.column for output in tree.output_column_list]
        case "InsertStmt":
            pending = [*tree.query_output_column_list, *tree.row_list]
        case "MergeStmt" | "UpdateStmt":
            pending = [node.value for node in tree.walk() if node.kind == "DMLValue"]
        case _:
            return
    origins, seen = _origins(tree), set()
    filters = [node.filter_expr for node in tree.walk() if node.kind == "FilterScan"]
    sources = origins | {column: [] for condition in filters for column in _never_null(condition)}
    while pending:
        item = pending.pop()
        if not isinstance(item, Node):
            if item.column_id not in seen and "ARRAY<" in values.sql_name(item.type):
                seen.add(item.column_id)
                pending += origins.get(item.column_id, [])
        elif item.kind == "ColumnRef":
            pending.append(item.column)
        elif item.kind == "SubqueryExpr":
            (column,) = item.subquery.column_list[:1]
            pending.append(column)
            if item.subquery_type == "ARRAY" and _may_be_null(column, sources):
                yield "ARRAY(subquery) can give a NULL element; filter NULLs out or select a struct"
        elif item.function_name in ("array_agg", "$make_array"):
            pending += item.argument_list
            ignores_nulls = item.function_name == "array_agg" and item.null_handling_modifier == "IGNORE_NULLS"
            if not ignores_nulls and any(_may_be_null(element, sources) for element in item.argument_list):
                yield f"{item.function_name} can give a NULL element; use IGNORE NULLS or a struct"
        elif item.kind in ("MakeStruct", "Cast", "InsertRow", "DMLValue") or item.function_name in _PASS_ARRAYS_ON:
            pending += item.children()


def _origins(tree: Node) -> dict[int, list]:
    """For each column's id, the expression that computes it or the columns that it stands for."""
    nodes = list(tree.walk())
    ctes = {node.with_query_name: node.with_subquery for node in nodes if node.kind == "WithEntry"}
    origins = {}
    for node in nodes:
        if node.kind == "ComputedColumn":
            origins[node.column.column_id] = [node.expr]
        elif node.kind in ("WithRefScan", "SetOperationScan"):
            if node.kind == "WithRefScan":
                inputs = [ctes[node.with_query_name].column_list]
            else:
                inputs = [item.output_column_list for item in node.input_item_list]
            origins |= {column.column_id: rest for column, *rest in zip(node.column_list, *inputs, strict=True)}
    return origins


def _may_be_null(item, origins: dict[int, list]) -> bool:
    if not isinstance(item, Node):
        if item.column_id not in origins:
            return item.table_name != "$array"
        return any(_may_be_null(origin, origins) for origin in origins[item.column_id])
    if item.kind in ("ColumnRef", "Cast"):
        return _may_be_null(item.column if item.kind == "ColumnRef" else item.expr, origins)
    if item.function_name in ("coalesce", "ifnull"):
        return all(_may_be_null(argument, origins) for argument in item.argument_list)
    if item.function_name == "if":
        return any(_may_be_null(argument, origins) for argument in item.argument_list[1:])
    return item.value.value.WhichOneof("value") is None if item.kind == "Literal" else item.kind != "MakeStruct"


def _never_null(condition: Node) -> Iterator[int]:
    """The ids of the columns that a filter lets through only with a value."""
    name, operands = condition.function_name, []
    if name == "$and":
        for part in condition.argument_list:
            yield from _never_null(part)
    elif name in _STRICT:
        operands = condition.argument_list
    elif name == "$not" and condition.argument_list[0].function_name == "$is_null":
        operands = condition.argument_list[0].argument_list
    for operand in operands:
        while operand.kind == "GetStructField":
            operand = operand.expr
        if operand.kind == "ColumnRef":
            yield operand.column.column_id


def limits(statement: Statement) -> Iterator[str]:
    if len(statement.job["sql"]) > QUERY_CHARACTERS:
        yield f"a job has {len(statement.job['sql']):,} characters"
    if statement.tree.kind == "CreateViewStmt" and len(statement.tree.sql) > VIEW_CHARACTERS:
        yield f"a view has {len(statement.tree.sql):,} characters"
    level, reached = [statement.sql], set()
    for _ in range(VIEW_LEVELS + 1):
        names = {name for sql in level for name in googlesql.table_names(sql) if name in statement.tables}
        reached |= names
        level = [statement.tables[name].view_sql for name in names if statement.tables[name].view_sql]
    if level and statement.tree.kind != "CreateViewStmt":
        yield f"views nest more than {VIEW_LEVELS} deep"
    for scan in scans(statement):
        if (
            scan.is_target
            and scan.table.partition_column
            and scan.days > 0
            and scan.days.bit_count() > PARTITIONS_IN_JOB
        ):
            yield f"a statement may change {scan.days.bit_count():,} partitions"
    if len(reached) > TABLES_IN_QUERY:
        yield f"a statement reads {len(reached):,} tables and views"


def table_options(statement: Statement) -> Iterator[str]:
    tree = statement.tree
    if tree.kind in ("CreateTableStmt", "CreateTableAsSelectStmt"):
        kinds = [values.name_of(column.type) for column in tree.cluster_by_list]
        if len(kinds) > 4 or not _CLUSTERABLE.issuperset(kinds):
            yield f"a table cannot be clustered by {kinds}"
        if any(values.name_of(key.type) not in ("DATE", "DATETIME", "TIMESTAMP") for key in tree.partition_by_list):
            yield "a table is not partitioned by time"
    if tree.kind in ("CreateTableStmt", "CreateTableAsSelectStmt", "CreateViewStmt", "AlterTableSetOptionsStmt"):
        chosen = options(tree)
        if len(chosen.get("description") or "") > TABLE_DESCRIPTION:
            yield "a table's description is too long"
        for label in chosen.get("labels") or []:
            if not _LABEL.fullmatch("=".join(label)):
                yield f"{label} is not a valid label"


def _ddl_in_transactions(steps: list[Step]) -> Iterator[str]:
    for _, job in groupby(statements(steps), lambda statement: statement.job["job_id"]):
        is_open = False
        for statement in job:
            kind = statement.tree.kind
            is_open = kind == "BeginStmt" or (is_open and kind not in ("CommitStmt", "RollbackStmt"))
            if is_open and kind.startswith(("Create", "Alter", "Drop")):
                yield f"{statement.node}: DDL in a transaction"


def _long_descriptions(steps: list[Step]) -> Iterator[str]:
    for step in steps:
        if isinstance(step, Change) and step.entry["kind"] == "update":
            for column in step.entry["resource"]["schema"]["fields"]:
                if len(column.get("description", "")) > COLUMN_DESCRIPTION:
                    yield f"{step.entry['table']}: the description of {column['name']} is too long"
