"""The shape of JSON text, and the SQL that parses it."""

import json
from typing import Any

import duckdb

from ga4kit.importing import limits
from ga4kit.importing.errors import NUMERIC_USER_ID, BadFile
from ga4kit.importing.sql_text import quote_text


def survey(connection: duckdb.DuckDBPyConnection, texts: str) -> tuple[dict[str, Any], dict[str, str]]:
    """For a query of `name` and `text`: each name's shape, and one text that is not JSON if it has any.

    Every row counts, since an extract leaves out the fields that are null. One example of each structure
    stands for the rest: DuckDB's own json_group_structure holds all its input in memory.
    """
    connection.execute(f"""
        select name, any_value(text), json(try_cast(any_value(text) as json))
        from ({texts})
        where text is not null
        group by name, md5_number(json_structure(try_cast(text as json)))
    """)
    inference = _ShapeInference()
    shapes: dict[str, Any] = {}
    not_json = {}
    for name, text, example in iter(connection.fetchone, None):
        if example is None:
            not_json[name] = text
            continue
        try:
            # Only the structure matters, and Python refuses to convert an integer of over 4,300 digits.
            value = json.loads(example, parse_int=str)
        except RecursionError:
            raise limits.create_depth_error() from None
        if isinstance(value, dict) and isinstance(value.get("user_pseudo_id"), float):
            raise BadFile(NUMERIC_USER_ID)
        shapes[name] = inference.widen_shape(shapes.get(name), value, depth=0)
    return shapes, not_json


class _ShapeInference:
    """Raises at the first field past a limit, so that the work is bounded."""

    def __init__(self) -> None:
        self._field_count = 0

    def widen_shape(self, shape: Any, value: Any, depth: int) -> Any:
        """The shape that also holds `value`. Where records, arrays and single values mix, only text does."""
        limits.validate_depth(depth)
        if value in (None, {}, []):
            return shape
        if isinstance(value, dict) and isinstance(shape, dict | None):
            fields = shape or {}
            self._field_count += len(value.keys() - fields.keys())
            limits.validate_field_count(self._field_count)
            for name, field in value.items():
                fields[name] = self.widen_shape(fields.get(name), field, depth + 1)
            return fields
        if isinstance(value, list) and isinstance(shape, list | None):
            member_shape = shape and shape[0]
            for member in value:
                member_shape = self.widen_shape(member_shape, member, depth + 1)
            return [member_shape]
        return "string"


def parsed(text: str, shape: Any) -> str:
    return f"from_json({text}, {quote_text(json.dumps(_structure(shape)))})"


def _structure(shape: Any) -> Any:
    if isinstance(shape, dict):
        return {name: _structure(field) for name, field in shape.items()}
    return [_structure(shape[0])] if isinstance(shape, list) else "VARCHAR"
