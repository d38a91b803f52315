"""The columns of ga4_events under a config, and the checks of the names that refer to them or join them."""

from collections.abc import Iterator
from typing import Any

from ga4kit import package
from ga4kit.config.base import Location, Problem, Section, unknown
from ga4kit.config.fields import Field, NamedField
from ga4kit.config.root import Config
from ga4kit.package_models import models

_TIMESTAMP_COLUMN = "custom_timestamp"
# What SQL that reads events calls their rows, and the elements of their arrays.
_ALIASES = ("events", "item", "item_offset", "param", "param_offset")
# These exist on the way to ga4_events and ga4_sessions.
INNER_COLUMNS = (_TIMESTAMP_COLUMN, "is_erased", "needs_scrub", "row_status", "stripped_query", *_ALIASES)
INNER_PREFIXES = ("touch_", "further_")


class Names:
    """A table's column names, which both engines compare without regard to case."""

    def __init__(self, table: str, taken: list[str]) -> None:
        self._table = table
        self._taken = {name.casefold() for name in taken}

    def claim(self, name: str, *location: str | int) -> None:
        if name.casefold() in self._taken:
            raise Problem(f'{self._table} already has "{name}". Give this another name with `column`.', *location)
        self._taken.add(name.casefold())


def item_fields() -> dict[str, Any]:
    return dict(package.data("export_schema")["items"][0])


def refuse_inner_name(column: str, *location: str | int) -> None:
    if column.lower().startswith(INNER_PREFIXES) or column.lower() in _ALIASES:
        message = f'ga4kit keeps names like "{column}" for its own SQL. Give this another name with `column`.'
        raise Problem(message, *location)


class StoredColumns:
    """`is_open` says that the user's own model stands in for ga4_events, and may have further columns."""

    def __init__(self, config: Config, is_open: bool) -> None:
        self.descriptions = dict(models()["ga4_events"].columns)
        self._is_open = is_open
        self._columns = {
            ("param", param["name"], param.get("type", "string")): param.get("column", param["name"])
            for param in package.data("standard_params")
        }
        names = Names("ga4_events", [*self.descriptions, *INNER_COLUMNS])
        for section in ("params", "user_properties", "query_params"):
            for place, field in enumerate(getattr(config, section) or []):
                if not self._is_standard(field):
                    refuse_inner_name(field.column, section, place)
                    names.claim(field.column, section, place)
                    self._columns.setdefault((field.kind, field.name, field.type or "string"), field.column)
                    self.descriptions[field.column] = field.described()
        if config.event_id and config.event_id.timestamp_param:
            self.descriptions[_TIMESTAMP_COLUMN] = f"The parameter `{config.event_id.timestamp_param}`."

        self.item_fields = list(item_fields())
        names = Names("the array items", self.item_fields)
        for place, field in enumerate(config.item_params or []):
            names.claim(field.column_name, "item_params", place)
            self.item_fields.append(field.column_name)

        for location, field in _fields_in(config, ()):
            if field.name:
                self._check_path(field.name, location)

    def holding(self, kind: str, name: str, type_: str | None) -> str | None:
        """The column that already holds a field. Reading it is far cheaper than reading the array."""
        if kind == "column":
            return name if type_ is None and "." not in name else None
        return self._columns.get((kind, name, type_ or "string"))

    def _is_standard(self, field: NamedField) -> bool:
        return any(
            (field.kind, field.name, field.column) == ("param", param["name"], param.get("column", param["name"]))
            and field.type in (None, param.get("type", "string"))
            for param in package.data("standard_params")
        )

    def _check_path(self, path: str, location: Location) -> None:
        first = path.partition(".")[0]
        if first not in self.descriptions and self._is_open:
            return
        shapes = package.data("export_schema")
        known = [*self.descriptions, *_paths(shapes.get(first), first)]
        if path not in known:
            everything = [*known, *(nested for name, shape in shapes.items() for nested in _paths(shape, name))]
            cause = unknown("column of ga4_events", path, everything)
            raise Problem(f"{cause} For a parameter, write {{param: {path}}}.", *location, "name")


def _paths(shape: Any, path: str) -> Iterator[str]:
    if isinstance(shape, dict):
        for name, inner in shape.items():
            yield f"{path}.{name}"
            yield from _paths(inner, f"{path}.{name}")


def _fields_in(value: Any, location: Location) -> Iterator[tuple[Location, Field]]:
    if isinstance(value, Field):
        yield location, value
    elif isinstance(value, Section):
        for name, inner in value:
            if inner is not None:
                yield from _fields_in(inner, (*location, name.removesuffix("_")))
    elif isinstance(value, list):
        for place, inner in enumerate(value):
            yield from _fields_in(inner, (*location, place))
