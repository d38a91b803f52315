"""Mend where the emulator gives valid BigQuery SQL another meaning. test_emulator.py has a case for each."""

from local_bigquery.engine import database
from local_bigquery.sql import native, rules
from local_bigquery.sql.dialect import macro
from local_bigquery.sql.rules import partitions, ranges, row_access, strings, tables
from sqlglot import exp

_MACROS = r"""
    create or replace macro bq.main.safe_convert_bytes_to_string(bytes) as _decode_leniently(bytes);
    create macro bq.main._whole_number(x) as
        if(typeof(x) != 'VARCHAR' or regexp_full_match(x::varchar, '\s*[+-]?(\d+|0[xX][0-9a-fA-F]+)\s*'), x, null);
"""


def _ignore_nulls(tree, context):
    """The stock rule for ARRAY_AGG with a LIMIT drops IGNORE NULLS."""
    for node in list(tree.find_all(exp.IgnoreNulls)):
        aggregate = node.this
        if isinstance(aggregate, exp.ArrayAgg) and isinstance(limit := aggregate.this, exp.Limit):
            value = limit.this.this if isinstance(limit.this, exp.Order) else limit.this
            value = value.expressions[0] if isinstance(value, exp.Distinct) else value
            present = exp.Where(this=value.copy().is_(exp.null()).not_())
            kept = exp.Filter(this=exp.ArrayAgg(this=limit.this), expression=present)
            node.replace(exp.Anonymous(this="list_slice", expressions=[kept, exp.convert(1), limit.expression]))
    return tree


def _outer_unnest(tree, context):
    """With no condition, a left join becomes a cross join."""
    for join in tree.find_all(exp.Join):
        if join.side and isinstance(join.this, exp.Unnest) and not join.args.get("on"):
            join.set("on", exp.true())
    return tree


def _implied_field_names(tree, context):
    """In STRUCT(a.b), the field is called b."""
    for struct in tree.find_all(exp.Struct):
        for field in struct.expressions:
            if isinstance(field, exp.Column) and not isinstance(struct.parent, exp.Cast):
                field.replace(exp.PropertyEQ(this=field.this.copy(), expression=field.copy()))
    return tree


def _subqueries_as_lambdas(tree, context):
    """Only for speed: DuckDB takes some forty times as long over a subquery on a row's own array."""
    for select in reversed(list(tree.find_all(exp.Select))):
        source = select.args.get("from_") and select.args["from_"].this
        clauses = {name for name, value in select.args.items() if value} - {"expressions", "from_", "where"}
        if not isinstance(source, exp.Unnest) or not isinstance(offset := source.args.get("offset"), exp.Identifier):
            continue
        is_first = clauses == {"order", "limit"} and select.args["limit"].expression.name == "1"
        if not (is_first if isinstance(select.parent, exp.Subquery) else clauses == {"order"}):
            continue
        uses_of_offset = [column for column in select.find_all(exp.Column) if column.name == offset.name]
        is_in_order = select.args["order"].sql("bigquery").strip() == f"ORDER BY {offset.name}"
        is_simple = len(uses_of_offset) == 1 and len(list(select.find_all(exp.Select))) == 1
        if is_in_order and is_simple and isinstance(select.parent, exp.Subquery | exp.Array):
            element, array = source.args["alias"].columns[0], source.expressions[0]
            if where := select.args.get("where"):
                array = _with_lambda("list_filter", array, element, where.this)
            array = _with_lambda("list_transform", array, element, select.expressions[0].unalias())
            first = exp.Anonymous(this="list_extract", expressions=[array.copy(), exp.convert(1)])
            select.parent.replace(first if is_first else exp.func("coalesce", array, exp.Array()))
    return tree


def _with_lambda(function, array, element, body):
    return exp.Anonymous(this=function, expressions=[array, exp.Lambda(this=body, expressions=[element.copy()])])


def _chosen_time_zone(tree, context):
    """DATETIME(timestamp, zone) is recognised only where the zone is a literal."""
    for call in list(tree.find_all(exp.Datetime)):
        if isinstance(call.expression, exp.Case):
            call.replace(exp.Anonymous(this="timezone", expressions=[call.expression, call.this]))
    return tree


def _numbered_structs(node, context):
    """With an offset, the elements of a literal array of structs must stay whole."""
    if isinstance(node, exp.Unnest) and node.args.get("offset"):
        node.set("explode_array", None)
    return node


def _strict_integers(node, context):
    """DuckDB rounds '1.5' to an integer, where BigQuery gives NULL."""
    if isinstance(node, exp.TryCast) and node.to.is_type("bigint"):
        node.set("this", macro("_whole_number", node.this))
    return node


def _text_as_bytes(node, context):
    """DuckDB's cast reads escapes, and refuses text beyond ASCII."""
    if isinstance(node, exp.Cast) and node.to.is_type("binary", "varbinary"):
        return macro("_bytes", node.this)
    return node


def _wildcard_keeping_rows(node, context):
    """The stock wildcard drops repeated rows, and matches columns by position."""
    expanded = tables.wildcard_table(node, context)
    for union in expanded.find_all(exp.Union) if expanded is not node else ():
        union.set("distinct", False)
        union.set("by_name", True)
    return expanded


def patch() -> None:
    # Each rule walks every statement, and these are for features that the package does not use.
    unused = [rule for module in (partitions, ranges, row_access) for rule in getattr(module, "STATEMENT_RULES", [])]
    rules.STATEMENT_RULES[:] = [rule for rule in rules.STATEMENT_RULES if rule not in unused]
    rules.NODE_RULES[rules.NODE_RULES.index(tables.wildcard_table)] = _wildcard_keeping_rows
    native.FUNCTIONS["_decode_leniently"] = (lambda data: data.decode(errors="replace"), ["BLOB"], "VARCHAR")
    database.execute(_MACROS)
    rules.STATEMENT_RULES[:0] = [
        _ignore_nulls,
        _outer_unnest,
        _implied_field_names,
        _chosen_time_zone,
        _subqueries_as_lambdas,
    ]
    rules.NODE_RULES.extend([_numbered_structs, _strict_integers, _text_as_bytes])
    rules.NODE_RULES.remove(strings.string_escapes)  # sqlglot has decoded them already.
