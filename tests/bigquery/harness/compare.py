"""Whether two engines hold the same rows."""

from collections import Counter
from datetime import UTC, datetime
from decimal import Decimal

_DIGITS = 12
"""The engines' logarithms, powers and averages differ in their last bits."""


def _plain(value):
    if isinstance(value, dict):
        return tuple((name, _plain(member)) for name, member in sorted(value.items()))
    if isinstance(value, list):
        return tuple(map(_plain, value)) or None  # BigQuery cannot tell an empty array from a NULL one.
    if isinstance(value, datetime) and value.tzinfo:
        return value.astimezone(UTC).replace(tzinfo=None)
    if isinstance(value, float | Decimal):
        return "nan" if value != value else float(f"{value:.{_DIGITS}g}")
    return value


def difference(expected: list[dict], actual: list[dict]) -> str:
    """Empty if the rows are equal in any order. Otherwise the columns that differ, with values from each side."""

    def surplus(key):
        left, right = (Counter(map(key, rows)) for rows in (expected, actual))
        return list(left - right), list(right - left)

    if not any(surplus(_plain)):
        return ""
    lines = [f"{len(expected)} rows expected, {len(actual)} found"]
    for column in dict.fromkeys(name for rows in (expected, actual) for row in rows[:1] for name in row):
        missing, extra = surplus(lambda row, column=column: _plain(row.get(column, "(no such column)")))
        if missing or extra:
            lines.append(f"  {column}: expected {missing[:2]!r:.300}, found {extra[:2]!r:.300}")
    return "\n".join(lines)
