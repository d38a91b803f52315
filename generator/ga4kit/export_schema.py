"""Today's export schema, in DuckDB's types."""

from typing import Any

from ga4kit import package

_SCALARS = {"string": "VARCHAR", "int": "BIGINT", "float": "DOUBLE", "bool": "BOOLEAN"}


def shapes() -> dict[str, Any]:
    """Each column's shape: a scalar's type name, a dict for a record, or a list of one shape for an array."""
    return dict(package.data("export_schema"))


def duckdb_type(shape: Any) -> str:
    if isinstance(shape, list):
        return f"{duckdb_type(shape[0])}[]"
    if isinstance(shape, dict):
        return "STRUCT(" + ", ".join(f'"{name}" {duckdb_type(field)}' for name, field in shape.items()) + ")"
    return _SCALARS[shape]


def duckdb_columns() -> dict[str, str]:
    return {name: duckdb_type(shape) for name, shape in shapes().items()}
