"""GoogleSQL's types and values, from DuckDB's types and to and from Python's values."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

from zetasql.wasi._pb2.zetasql.local_service import local_service_pb2 as service
from zetasql.wasi._pb2.zetasql.public import type_pb2

Type = type_pb2.TypeProto
Row = service.TableData.Row

_EPOCH = date(1970, 1, 1)
_FROM_DUCKDB = {
    "varchar": "STRING",
    "json": "JSON",
    "blob": "BYTES",
    "boolean": "BOOL",
    "integer": "INT64",
    "bigint": "INT64",
    "float": "DOUBLE",
    "double": "DOUBLE",
    "decimal": "NUMERIC",
    "date": "DATE",
    "timestamp": "DATETIME",
    "timestamp with time zone": "TIMESTAMP",
}
# A DATETIME is packed into one integer, with this many bits for each of month, day, hour, minute and second.
_DATETIME_BITS = (4, 5, 5, 6, 6)
_SCALES = {"NUMERIC": 9, "BIGNUMERIC": 38}


def scalar(name: str) -> Type:
    return Type(type_kind=f"TYPE_{name}")


def name_of(kind: Type) -> str:
    return type_pb2.TypeKind.Name(kind.type_kind).removeprefix("TYPE_")


def sql_name(kind: Type) -> str:
    if kind.HasField("array_type"):
        return f"ARRAY<{sql_name(kind.array_type.element_type)}>"
    if kind.HasField("struct_type"):
        fields = (f"`{field.field_name}` {sql_name(field.field_type)}" for field in kind.struct_type.field)
        return f"STRUCT<{', '.join(fields)}>"
    return name_of(kind).replace("DOUBLE", "FLOAT64")


def from_duckdb(kind) -> Type:
    if kind.id == "list":
        return Type(type_kind="TYPE_ARRAY", array_type={"element_type": from_duckdb(kind.children[0][1])})
    if kind.id == "struct":
        fields = [{"field_name": name, "field_type": from_duckdb(child)} for name, child in kind.children]
        return Type(type_kind="TYPE_STRUCT", struct_type={"field": fields})
    return scalar(_FROM_DUCKDB[kind.id])


def leaves(name: str, kind: Type, path: tuple[int, ...] = ()) -> Iterator[str]:
    """The dotted names of a column's scalar fields, or of those under a path of field positions."""
    while kind.HasField("array_type"):
        kind = kind.array_type.element_type
    if not kind.HasField("struct_type"):
        yield name
    for position, field in enumerate(kind.struct_type.field):
        if not path or path[0] == position:
            yield from leaves(f"{name}.{field.field_name}", field.field_type, path[1:])


def to_python(value, kind: Type):
    slot = value.WhichOneof("value")
    if slot is None:
        return None
    content = getattr(value, slot)
    match name_of(kind):
        case "ARRAY":
            return [to_python(element, kind.array_type.element_type) for element in content.element]
        case "STRUCT":
            fields = zip(kind.struct_type.field, content.field, strict=True)
            members = [(field.field_name, to_python(member, field.field_type)) for field, member in fields]
            return dict(members) if all(name for name, _ in members) else tuple(member for _, member in members)
        case "DATE":
            return _EPOCH + timedelta(days=content)
        case "TIMESTAMP":
            return content.ToDatetime(tzinfo=UTC)
        case "DATETIME":
            packed, parts = content.bit_field_datetime_seconds, []
            for bits in reversed(_DATETIME_BITS):
                packed, part = divmod(packed, 1 << bits)
                parts.insert(0, part)
            return datetime(packed, *parts, content.nanos // 1000)
        case "NUMERIC" | "BIGNUMERIC" as name:
            return Decimal(int.from_bytes(content, "little", signed=True)).scaleb(-_SCALES[name])
    return content


def fill(value, kind: Type, content) -> None:
    """Set an empty GoogleSQL value from a Python one."""
    if content is None:
        return
    match name_of(kind):
        case "ARRAY":
            value.array_value.SetInParent()
            for element in content:
                fill(value.array_value.element.add(), kind.array_type.element_type, element)
        case "STRUCT":
            for field in kind.struct_type.field:
                fill(value.struct_value.field.add(), field.field_type, content.get(field.field_name))
        case "DATE":
            value.date_value = (content - _EPOCH).days
        case "TIMESTAMP":
            value.timestamp_value.FromDatetime(content)
        case "DATETIME":
            packed = content.year
            for bits, part in zip(_DATETIME_BITS, content.timetuple()[1:6], strict=True):
                packed = packed << bits | part
            value.datetime_value.bit_field_datetime_seconds = packed
            value.datetime_value.nanos = content.microsecond * 1000
        case "NUMERIC":
            value.numeric_value = int(content.scaleb(_SCALES["NUMERIC"])).to_bytes(16, "little", signed=True)
        case name:
            setattr(value, f"{name.lower()}_value", content)


def row(columns, record: dict) -> Row:
    result = Row()
    for name, kind in columns.items():
        fill(result.cell.add(), kind, record.get(name))
    return result


def record(columns, row: Row) -> dict:
    return {name: to_python(cell, kind) for (name, kind), cell in zip(columns.items(), row.cell, strict=True)}
