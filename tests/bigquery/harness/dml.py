"""DML as queries, since GoogleSQL's evaluator does not run MERGE."""

from tests.bigquery.harness import googlesql, values
from tests.bigquery.harness.catalog import Statement
from tests.bigquery.harness.googlesql import Node


class Write:
    """A DML statement as a query for the rows that it leaves alone, and queries for the rows that it writes."""

    def __init__(self, statement: Statement):
        self.sql, self.resolved = statement.sql, statement.tree
        self.syntax = googlesql.parse(self.sql)
        self.columns = statement.tables[statement.target].columns
        alias = self.syntax.alias if self.resolved.kind not in ("InsertStmt", "TruncateStmt") else None
        self.alias = alias.identifier.id_string if alias else "written"
        self.target = f"`{statement.target}` as {self.alias}"

    def queries(self) -> tuple[str | None, list[tuple[list[str], str]]]:
        syntax = self.syntax
        match self.resolved.kind:
            case "TruncateStmt":
                return self._all_but("true"), []
            case "DeleteStmt":
                return self._all_but(self._text(syntax.where)), []
            case "UpdateStmt":
                source = f", {self._text(syntax.from_clause.table_expression)}" if syntax.from_clause else ""
                where = self._text(syntax.where)
                touched = f"exists(select 1 from unnest([1]){source} where {where})"
                return self._all_but(touched), [self._updated(syntax, f"{self.target}{source} where {where}")]
            case "InsertStmt" if syntax.query:
                names = [column.name for column in self.resolved.insert_column_list]
                # An empty first branch coerces the columns as the insert does.
                header = self._typed(names, ["null"] * len(names))
                return None, [(names, f"({header} limit 0) union all ({self._text(syntax.query)})")]
            case "InsertStmt":
                rows = [self._inserted(self.resolved, row) for row in syntax.rows.rows]
                return None, [(rows[0][0], " union all ".join(sql for _, sql in rows))]
        return self._merged()

    def _merged(self):
        source, on = self._text(self.syntax.table_expression), self._text(self.syntax.merge_condition)
        earlier = {"MATCHED": [], "NOT_MATCHED_BY_SOURCE": [], "NOT_MATCHED_BY_TARGET": []}
        touched, added = ["false"], []
        for clause, resolved in zip(self.syntax.when_clauses.clause_list, self.resolved.when_clause_list, strict=True):
            own = f"(({self._text(clause.search_condition) if clause.search_condition else 'true'}) is true)"
            applies = " and not ".join([own, *earlier[resolved.match_type]])
            earlier[resolved.match_type].append(own)
            if resolved.match_type == "MATCHED":
                rows = f"{self.target}, {source} where ({on}) and {applies}"
                touched.append(f"exists(select 1 from {source} where ({on}) and {applies})")
            elif resolved.match_type == "NOT_MATCHED_BY_SOURCE":
                touched.append(f"({_unmatched(source, on)} and {applies})")
                rows = f"{self.target} where {touched[-1]}"
            else:
                rows = f"{source} where {_unmatched(self.target, on)} and {applies}"
            if resolved.action_type == "UPDATE":
                added.append(self._updated(clause.action, rows))
            elif resolved.action_type == "INSERT":
                names, select = self._inserted(resolved, clause.action.insert_row)
                added.append((names, f"{select} from {rows}"))
        return self._all_but(" or ".join(touched)), added

    def _text(self, node: Node) -> str:
        return node.text(self.sql)

    def _all_but(self, condition: str) -> str:
        return f"select * from {self.target} where ({condition}) is not true"

    def _typed(self, names: list[str], expressions: list[str]) -> str:
        parts = zip(names, expressions, strict=True)
        return "select " + ", ".join(f"cast({sql} as {values.sql_name(self.columns[name])})" for name, sql in parts)

    def _inserted(self, resolved: Node, row: Node) -> tuple[list[str], str]:
        names = [column.name for column in resolved.insert_column_list]
        return names, self._typed(names, [self._text(value) for value in row.values])

    def _updated(self, action: Node, rows: str) -> tuple[list[str], str]:
        items = [item.set_value for item in action.update_item_list.update_items]
        assigned = {item.path.names[-1].id_string: self._text(item.value) for item in items}
        names = list(self.columns)
        expressions = [assigned.get(name, f"{self.alias}.`{name}`") for name in names]
        return names, f"{self._typed(names, expressions)} from {rows}"


def _unmatched(other: str, on: str) -> str:
    return "true" if on.lower() == "false" else f"not exists(select 1 from {other} where {on})"
