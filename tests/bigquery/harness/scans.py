"""The leaf columns and the days that a statement reads of each table, through views and CTEs.

The walk goes from a statement's result down to its tables. It carries what is wanted of each column, so that
`select *` costs only the leaves that are used further up, and the limits that filters put on dates.
"""

from collections import defaultdict
from dataclasses import dataclass

from tests.bigquery.harness import pruning, values
from tests.bigquery.harness.catalog import DML, Statement, Table, resolve
from tests.bigquery.harness.googlesql import Node
from tests.bigquery.harness.pruning import ALL_DAYS, NO_ROWS, Limits

Paths = set[tuple[int, ...]]
"""Positions of struct fields, from the outside in. Arrays add no step."""
_WHOLE: Paths = {()}
_SHAPE = -1
"""The last step of a path that wants only an array's length, or whether a struct is NULL. Any one leaf tells that."""
_SUBSCRIPTS = {f"${safe}array_at_{base}" for safe in ("", "safe_") for base in ("offset", "ordinal")}


@dataclass(frozen=True)
class Scan:
    table: Table
    leaves: frozenset[str]
    days: int
    is_target: bool = False


def scans(statement: Statement) -> list[Scan]:
    tree, walk = statement.tree, _Walk(statement.tables, [], {})
    if tree.kind in ("QueryStmt", "CreateTableAsSelectStmt"):
        walk.want([output.column for output in tree.output_column_list])
        walk.scan(tree.query, {})
    elif tree.kind == "InsertStmt":
        walk.want(tree.query_output_column_list)
        walk.read(*tree.row_list)
        walk.scan(tree.query, {})
    elif tree.kind in DML:
        if tree.kind == "MergeStmt":
            walk.read(tree.merge_expr, *tree.when_clause_list)
            source_limits, target_limits = _merge_limits(tree)
        else:
            walk.read(tree.where_expr, *(tree.update_item_list if tree.kind == "UpdateStmt" else []))
            source_limits = target_limits = pruning.limits(tree.where_expr)
        if tree.kind != "DeleteStmt":
            walk.scan(tree.from_scan, source_limits)
        walk.table(tree.table_scan, target_limits, is_target=True)
    return walk.found


def _merge_limits(merge: Node) -> tuple[Limits, Limits]:
    """By "Pruning partitions when using a MERGE statement" in the documentation."""
    on = pruning.limits(merge.merge_expr)
    source = target = {NO_ROWS: 0}
    for clause in merge.when_clause_list:
        own = pruning.limits(clause.match_expr)
        if clause.match_type == "MATCHED":
            source, target = (pruning.either(side, pruning.both(on, own)) for side in (source, target))
        elif clause.match_type == "NOT_MATCHED_BY_SOURCE":
            source, target = pruning.either(source, on), pruning.either(target, own)
        else:
            source, target = pruning.either(source, own), pruning.either(target, on)
    return source, target


class _Walk:
    def __init__(self, tables: dict[str, Table], found: list[Scan], ctes: dict[str, Node]):
        self.tables, self.found, self.ctes = tables, found, ctes
        self.wanted: dict[int, Paths] = defaultdict(set)

    def want(self, columns, paths: Paths = _WHOLE) -> None:
        for column in columns:
            self.wanted[column.column_id] |= paths

    def read(self, *nodes: Node | None, paths: Paths = _WHOLE) -> None:
        for node in nodes if paths else ():
            if node is None:
                continue
            if node.kind == "ColumnRef":
                self.want([node.column], paths)
            elif node.kind == "GetStructField":
                self.read(node.expr, paths={(node.field_idx, *path) for path in paths})
            elif node.kind == "MakeStruct":
                for position, member in enumerate(node.field_list):
                    self.read(member, paths={path[1:] for path in paths if path[:1] in ((), (position,))})
            elif node.kind == "Cast":
                self.read(node.expr, paths=paths)
            elif node.kind == "SubqueryExpr":
                self.read(node.in_expr)
                if node.subquery_type != "EXISTS":
                    self.want(node.subquery.column_list, _WHOLE if node.subquery_type == "IN" else paths)
                self.scan(node.subquery, {})
            elif node.function_name in _SUBSCRIPTS:
                self.read(node.argument_list[0], paths=paths)
                self.read(node.argument_list[1])
            elif node.function_name in ("array_length", "$is_null"):
                self.read(*node.argument_list, paths={(_SHAPE,)})
            else:
                self.read(*node.children())

    def compute(self, columns: list[Node], limits: Limits) -> Limits:
        """Read what the wanted columns are computed from, and pass their limits on to those."""
        for computed in columns:
            self.read(computed.expr, paths=set(self.wanted[computed.column.column_id]))
            origin = computed.column.column_id in limits and pruning.day_column(computed.expr)
            if origin and origin[1] == 0:
                limits = pruning.both(limits, {origin[0]: limits[computed.column.column_id]})
        return limits

    def delegate(self, outer, query: Node, inner, limits: Limits, walk: _Walk) -> None:
        """Walk a query whose `inner` columns are known out here as the `outer` ones."""
        passed = {}
        for known, column in zip(outer, inner, strict=True):
            walk.want([column], self.wanted[known.column_id])
            if known.column_id in limits:
                passed = pruning.both(passed, {column.column_id: limits[known.column_id]})
        walk.scan(query, passed)

    def scan(self, node: Node | None, limits: Limits) -> None:
        if node is None or NO_ROWS in limits:
            return
        match node.kind:
            case "TableScan":
                self.table(node, limits)
            case "WithScan":
                self.ctes |= {entry.with_query_name: entry.with_subquery for entry in node.with_entry_list}
                self.scan(node.query, limits)
            case "WithRefScan":
                query = self.ctes[node.with_query_name]
                walk = _Walk(self.tables, self.found, self.ctes)
                self.delegate(node.column_list, query, query.column_list, limits, walk)
            case "SetOperationScan":
                if node.op_type != "UNION_ALL":
                    self.want(node.column_list)
                for item in node.input_item_list:
                    self.delegate(node.column_list, item.scan, item.output_column_list, limits, self)
            case "ProjectScan":
                self.scan(node.input_scan, self.compute(node.expr_list, limits))
            case "FilterScan":
                self.read(node.filter_expr)
                self.scan(node.input_scan, pruning.both(limits, pruning.limits(node.filter_expr)))
            case "JoinScan":
                self.join(node, limits)
            case "ArrayScan":
                self.read(node.join_expr)
                for array, element in zip(node.array_expr_list, node.element_column_list, strict=True):
                    self.read(array, paths=self.wanted[element.column_id] | {(_SHAPE,)})
                self.scan(node.input_scan, limits)
            case "AggregateScan":
                self.want(key.column for key in node.group_by_list)
                self.compute(node.aggregate_list, {})
                self.scan(node.input_scan, self.compute(node.group_by_list, limits))
            case "AnalyticScan":
                # A filter passes a window only on the columns that the window is partitioned by.
                for group in node.function_group_list:
                    if any(self.wanted[function.column.column_id] for function in group.analytic_function_list):
                        self.compute(group.analytic_function_list, {})
                        self.read(group.partition_by, group.order_by)
                        keys = group.partition_by.partition_by_list if group.partition_by else []
                        limits = _only(limits, [key.column.column_id for key in keys])
                self.scan(node.input_scan, limits)
            case "OrderByScan":
                self.read(*node.order_by_item_list)
                self.scan(node.input_scan, limits)
            case "LimitOffsetScan":
                if node.limit.kind != "Literal" or node.limit.value.value.int64_value:
                    self.scan(node.input_scan, {})
            case "SingleRowScan":
                pass
            case _:
                raise NotImplementedError(f"The walk does not know {node.kind}")

    def join(self, node: Node, limits: Limits) -> None:
        """A filter is not taken to cross a join's equality: BigQuery does not promise that it does."""
        self.read(node.join_expr)
        matched = pruning.both(limits, pruning.limits(node.join_expr))
        self.scan(node.right_scan, limits if node.join_type in ("RIGHT", "FULL") else matched)
        self.scan(node.left_scan, limits if node.join_type in ("LEFT", "FULL") else matched)

    def table(self, node: Node, limits: Limits, is_target: bool = False) -> None:
        table = self.tables[node.table.name]
        if table.view_sql:
            view = resolve(table.view_sql, self.tables)
            outputs = {output.name: output.column for output in view.output_column_list}
            inner = [outputs[column.name] for column in node.column_list]
            self.delegate(node.column_list, view.query, inner, limits, _Walk(self.tables, self.found, {}))
            return
        leaves, days = set(), limits.get(NO_ROWS, ALL_DAYS)
        for column in node.column_list:
            leaves |= _leaves(column, self.wanted[column.column_id])
            if column.name == table.partition_column:
                days &= limits.get(column.column_id, ALL_DAYS)
        self.found.append(Scan(table, frozenset(leaves), days, is_target))


def _only(limits: Limits, columns) -> Limits:
    return {column: days for column, days in limits.items() if column in columns}


def _leaves(column, paths: Paths) -> set[str]:
    leaves = {leaf for path in paths if _SHAPE not in path for leaf in values.leaves(column.name, column.type, path)}
    for path in sorted((path for path in paths if _SHAPE in path), key=len, reverse=True):
        candidates = list(values.leaves(column.name, column.type, path[: path.index(_SHAPE)]))
        if leaves.isdisjoint(candidates):
            leaves.add(candidates[0])
    return leaves
