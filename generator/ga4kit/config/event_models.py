"""Each event model in full: the catalogue's fields, then `event_defaults`, then the event's own keys."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from ga4kit import package
from ga4kit.config.base import Location, Problem, unknown
from ga4kit.config.events import MAX_MODEL_NAME_BYTES, Event, EventOptions
from ga4kit.config.fields import Field, ItemColumn, Param, Value
from ga4kit.config.root import Config
from ga4kit.config.stored_columns import Names, StoredColumns, item_fields
from ga4kit.escaping import escape_control_characters
from ga4kit.package_models import models

BASE_COLUMNS = (
    *("property_id", "event_date", "date", "event_id", "event_at", "event_name", "export_kind"),
    *("user_pseudo_id", "user_id", "session_id"),
)
# A model's own SQL reads these, so no field may take their place.
READ_COLUMNS = ("event_timestamp", "batch_page_id", "batch_ordering_id", "batch_event_index", "broken_rules")
_FIELD_KEYS = ("params", "user_properties", "query_params", "columns")
_ITEM_KEYS = ("item_columns", "item_params")
_TABLE_KEYS = (
    *("partition_by", "partition_granularity", "cluster_by", "partition_expiration_days"),
    *("require_partition_filter", "bigquery_options", "full_refresh"),
)


@dataclass
class EventModel:
    event: str
    name: str
    description: str
    fields: list[Value]
    item_fields: list[Value]
    filters: list[str]
    rules: dict[str, str]
    checks: dict[str, dict[str, Any]]
    # The keys of `EventOptions` that hold one value.
    options: dict[str, Any]
    # The origins of the fields that the event's own entry lists. Only these are missed when they do not arrive.
    listed: set[tuple[str, str]]

    @property
    def is_table(self) -> bool:
        return bool(self.options["materialized"] != "view")

    @property
    def all_fields(self) -> list[Value]:
        return self.fields + self.item_fields

    @property
    def errors_name(self) -> str | None:
        return f"{self.name}_errors" if self.rules else None

    @property
    def names(self) -> list[str]:
        return [self.name, *([self.errors_name] if self.errors_name else [])]

    @property
    def columns(self) -> list[str]:
        return [*BASE_COLUMNS, *(field.column_name for field in self.fields), *(["items"] if self.item_fields else [])]


def event_models(config: Config, stored: StoredColumns) -> list[EventModel]:
    catalogue = package.data("event_catalogue")["events"]
    events: list[tuple[Location, Event]] = [
        (("events", place), event) for place, event in enumerate(config.events or [])
    ]
    listed = {event.name for _, event in events}
    for place, chosen in enumerate(config.event_sets or []):
        for name, entry in catalogue.items():
            if name not in listed and chosen in ("all", *entry["sets"]):
                listed.add(name)
                events.append((("event_sets", place), Event(name=name)))

    shared = config.event_defaults or EventOptions()
    taken = dict.fromkeys(models(), "one of ga4kit's own")
    resolved = []
    for location, event in events:
        model = _Resolver(event, location, shared, stored).model()
        for name in model.names:
            if name.casefold() in taken:
                message = f"the model {name} would collide with {taken[name.casefold()]}. Name it with the key `model`."
                raise Problem(message, *location)
            taken[name.casefold()] = f'that of the event "{event.name}"'
        resolved.append(model)
    return resolved


@cache
def _catalogue_fields(event: str) -> list[Value]:
    entry = package.data("event_catalogue")["events"].get(event, {})
    known = {param["name"]: {"type": param.get("type")} for param in package.data("standard_params")}
    for type_, descriptions in package.data("event_params").items():
        known |= {name: {"type": type_, "description": text} for name, text in descriptions.items()}
    columns = entry.get("columns", [])
    params = [Param(name=name, **known[name]) for name in entry.get("params", []) if name not in columns]
    return [*params, *(Field(name=name) for name in columns)]


def _shape(field: Value) -> Any:
    """Its type, as far as the config and the export's schema tell."""
    kind, name = field.origin()
    if field.type or kind != "column":
        return field.type or "string"
    shape = package.data("export_schema")
    for part in name.split("."):
        shape = shape.get(part, "string") if isinstance(shape, dict) else shape
    return shape


class _Resolver:
    def __init__(self, event: Event, location: Location, shared: EventOptions, stored: StoredColumns) -> None:
        self._event, self._location, self._stored = event, location, stored
        self._levels: list[tuple[Location, EventOptions]] = [(("event_defaults",), shared), (location, event)]
        self._options = dict(package.data("defaults")["event_defaults"])
        for _, level in self._levels:
            self._options |= {name.removesuffix("_"): value for name, value in level if value is not None}

    def model(self) -> EventModel:
        event, levels = self._event, [level for _, level in self._levels]
        about = package.data("event_catalogue")["events"].get(event.name, {}).get("about")
        grain = f"One row per {escape_control_characters(event.name)} event{f': {about}' if about else ''}."
        if "event_id" not in (key := self._options["unique_key"]):
            grain += f" Of rows that agree in {', '.join(key)}, only the earliest is here."
        item_fields = self._item_fields()
        model = EventModel(
            event=event.name,
            name=event.model or self._default_name(),
            description=f"{grain} {event.description}" if event.description else grain,
            fields=self._fields(has_items=bool(item_fields)),
            item_fields=item_fields,
            filters=[level.where for level in levels if level.where],
            rules={name: rule for level in levels for name, rule in (level.valid_if or {}).items()},
            checks=self._checks(),
            listed={field.origin() for key in _FIELD_KEYS + _ITEM_KEYS for field in getattr(event, key) or []},
            options=self._options | {"tags": list(dict.fromkeys(tag for level in levels for tag in level.tags or []))},
        )
        self._check_keys(model)
        self._check_table_options(model)
        return model

    def _where(self, key: str) -> Location:
        """Where the value of a key was set."""
        return (*(self._location if getattr(self._event, key) is not None else ("event_defaults",)), key)

    def _default_name(self) -> str:
        name = "ga4_event_" + re.sub(r"\W+", "_", self._event.name).strip("_")
        if name == "ga4_event_" or len(name.encode()) > MAX_MODEL_NAME_BYTES:
            raise Problem("this event's name gives no usable model name. Add the key `model`.", *self._location)
        return name

    def _merged(self, keys: tuple[str, ...], table: str) -> dict[str, tuple[Location, Value]]:
        """By column. The event's own field replaces a default one of the same column."""
        merged = {}
        for location, level in self._levels:
            names = Names(table, [])
            for key in keys:
                for place, field in enumerate(getattr(level, key) or []):
                    names.claim(field.column, *location, key, place)
                    merged[field.column.casefold()] = ((*location, key, place), field)
        return merged

    def _fields(self, has_items: bool) -> list[Value]:
        merged = self._merged(_FIELD_KEYS, "this model")
        names = Names("this model", [*BASE_COLUMNS, *READ_COLUMNS, *(["items"] if has_items else [])])
        standard = _catalogue_fields(self._event.name) if self._options["catalogue"] else []
        by_origin = {field.origin(): field for field in standard}
        own = []
        for location, field in merged.values():
            is_as_stored = field.origin() == ("column", field.column) and not field.type
            if is_as_stored and (field.column in BASE_COLUMNS or (has_items and field.column == "items")):
                continue
            if not (is_as_stored and field.column in READ_COLUMNS):
                names.claim(field.column_name, *location)
            # Naming a catalogue parameter, to rename it say, keeps what is known of it.
            if known := by_origin.pop(field.origin(), None):
                field = field.model_copy(
                    update={"type": field.type or known.type, "description": field.description or known.description}
                )
            own.append(field)
        replaced = {*merged, *(["items"] if has_items else [])}
        return [field for field in by_origin.values() if field.column not in replaced] + own

    def _item_fields(self) -> list[Value]:
        merged = self._merged(_ITEM_KEYS, "the array items")
        for location, field in merged.values():
            if isinstance(field, ItemColumn) and field.name not in self._stored.item_fields:
                raise Problem(unknown("field of items", field.name, self._stored.item_fields), *location)
        own = [field for _, field in merged.values()]
        if not own or self._options.get("item_columns"):
            return own
        plain = [name for name in self._stored.item_fields if not isinstance(item_fields().get(name), list)]
        return [*(ItemColumn(name=name) for name in plain if name.casefold() not in merged), *own]

    def _checks(self) -> dict[str, dict[str, Any]]:
        checks = {name: dict(check) for name, check in package.data("defaults")["event_defaults"]["checks"].items()}
        if self._location[0] == "event_sets":
            # A site may never send some events of a set.
            checks["completeness"]["severity"] = checks["timeliness"]["severity"] = "off"
        if preceded_by := package.data("event_catalogue")["events"].get(self._event.name, {}).get("preceded_by"):
            checks["consistency"]["preceded_by"] = preceded_by
        for _, level in self._levels:
            for name, given in (level.checks.normalized() if level.checks else {}).items():
                # An event that sets a check's limits wants the check.
                if level is self._event and checks[name]["severity"] == "off":
                    checks[name]["severity"] = "warn"
                checks[name] |= given
        if "preceded_by" not in checks["consistency"]:
            own = self._event.checks and self._event.checks.consistency
            if own and own.severity != "off":
                raise Problem("this check needs `preceded_by`.", *self._location, "checks", "consistency")
            del checks["consistency"]
        return {name: check for name, check in checks.items() if check["severity"] != "off"}

    def _check_keys(self, model: EventModel) -> None:
        unfit = {"items", *(field.column for field in model.fields if _shape(field) not in ("string", "int", "bool"))}
        for key in ("unique_key", "cluster_by") if model.is_table else ("unique_key",):
            for place, column in enumerate(self._options.get(key, [])):
                if column not in model.columns:
                    raise Problem(unknown(f"column of {model.name}", column, model.columns), *self._where(key), place)
                if column in unfit:
                    message = f'BigQuery cannot use a float, record or array such as "{column}" here.'
                    raise Problem(message, *self._where(key), place)

    def _check_table_options(self, model: EventModel) -> None:
        options = self._options
        if not model.is_table:
            for key in _TABLE_KEYS:
                if getattr(self._event, key) is not None:
                    raise Problem("this is an option of tables. Add `materialized: table`.", *self._location, key)
            return
        for key in ("partition_expiration_days", "require_partition_filter"):
            if options.get(key) and options["partition_by"] != "event_date":
                raise Problem("this needs `partition_by: event_date`, by which days are replaced.", *self._where(key))
        if options.get("partition_expiration_days") and options["partition_granularity"] != "day":
            raise Problem("this needs `partition_granularity: day`.", *self._where("partition_expiration_days"))
