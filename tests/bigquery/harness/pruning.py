"""Which days a condition leaves, by the rules of "Query partitioned tables" in BigQuery's documentation.

A set of days is an integer with one bit for each date's ordinal, so -1 is all days, and & and | combine sets.
"""

from datetime import date, datetime
from functools import reduce

from tests.bigquery.harness import values
from tests.bigquery.harness.googlesql import Node
from tests.bigquery.harness.wildcards import SUFFIX

ALL_DAYS = -1
Limits = dict[int, int]
"""The days that each column, by its id, can hold. A column that is absent can hold any."""
NO_ROWS = 0
"""The id under which a condition that is never true limits all rows. No column has it."""

_MIRRORED = {"$less": "$greater", "$less_or_equal": "$greater_or_equal", "$equal": "$equal"}
_MIRRORED |= {right: left for left, right in _MIRRORED.items()}
_SHIFTS = {"date_add": 1, "$add": 1, "date_sub": -1, "$subtract": -1}
_DAY_PART = 3


def holds(days: int, day: date) -> bool:
    return bool(days >> day.toordinal() & 1)


def both(first: Limits, second: Limits) -> Limits:
    return {column: first.get(column, ALL_DAYS) & second.get(column, ALL_DAYS) for column in first | second}


def either(first: Limits, second: Limits) -> Limits:
    if NO_ROWS in first or NO_ROWS in second:
        return second if NO_ROWS in first else first
    return {column: first[column] | second[column] for column in first.keys() & second.keys()}


def limits(condition: Node | None) -> Limits:
    if condition is None:
        return {}
    if condition.kind == "Literal":
        return {} if condition.value.value.bool_value else {NO_ROWS: 0}
    name = condition.function_name
    arguments = condition.argument_list if name else []
    if name in ("$and", "$or"):
        return reduce(both if name == "$and" else either, map(limits, arguments))
    if name == "$between":
        return both(_compared("$greater_or_equal", *arguments[:2]), _compared("$less_or_equal", *arguments[::2]))
    if name == "$in":
        return reduce(either, (_compared("$equal", arguments[0], member) for member in arguments[1:]))
    if name in _MIRRORED:
        return _compared(name, *arguments) or _compared(_MIRRORED[name], *reversed(arguments))
    return {}


def day_column(expression: Node) -> tuple[int, int] | None:
    """A column's id and a number of days, if the expression is that column's date plus so many days."""
    inner, shift = _shifted(expression)
    if inner.function_name == "parse_date" and (text := inner.argument_list[1]).kind == "ColumnRef":
        return (text.column.column_id, shift) if text.column.name == SUFFIX else None
    if inner.kind == "Cast" and values.name_of(inner.type) in ("DATE", "TIMESTAMP"):
        inner = inner.expr
    elif inner.function_name in ("date", "$extract_date") and len(inner.argument_list) == 1:
        inner = inner.argument_list[0]
    is_dated = inner.kind == "ColumnRef" and values.name_of(inner.type) in ("DATE", "DATETIME", "TIMESTAMP")
    return (inner.column.column_id, shift) if is_dated else None


def _shifted(expression: Node) -> tuple[Node, int]:
    if expression.function_name in _SHIFTS and values.name_of(expression.type) == "DATE":
        operand, amount, *part = expression.argument_list
        if amount.kind == "Literal" and all(unit.value.value.enum_value == _DAY_PART for unit in part):
            inner, shift = _shifted(operand)
            return inner, shift + _SHIFTS[expression.function_name] * amount.value.value.int64_value
    return expression, 0


def _constant_day(expression: Node) -> int | None:
    inner, shift = _shifted(expression)
    if inner.function_name == "current_date":
        return date.today().toordinal() + shift
    value = values.to_python(inner.value.value, inner.type) if inner.kind == "Literal" else None
    return value.toordinal() + shift if isinstance(value, date | datetime) else None


def _compared(operator: str, left: Node, right: Node) -> Limits:
    column, day = day_column(left), _constant_day(right)
    if column is None or day is None:
        return {}
    that_day = 1 << max(day - column[1], 0)
    earlier, later = that_day - 1, -that_day << 1
    days = earlier if operator.startswith("$less") else later if operator.startswith("$greater") else 0
    # A strict bound on a time of day still leaves a part of that day.
    is_included = operator.endswith("equal") or values.name_of(left.type) != "DATE"
    return {column[0]: days | that_day if is_included else days}
