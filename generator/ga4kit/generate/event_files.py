"""The SQL and YAML of event models."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ga4kit.config.event_models import BASE_COLUMNS, EventModel
from ga4kit.config.fields import Value
from ga4kit.config.stored_columns import StoredColumns
from ga4kit.generate.rendering import render

TAG = "ga4kit_events"


@dataclass
class EventFiles:
    stored: StoredColumns

    def of(self, model: EventModel) -> Iterator[tuple[str, str]]:
        """Each file's name and text."""
        derived = [field for field in model.fields if self._holder(field) != field.column]
        names = {name.casefold() for name in ("date", *(field.column_name for field in derived))}
        names |= {"items"} if model.item_fields else set()
        shared = {
            "model": model,
            "fields": [(field.column, self._holder(field), field.spec()) for field in derived],
            "item_specs": [field.spec() | {"column": field.column_name} for field in model.item_fields],
            "shadowed": [name for name in self.stored.descriptions if name.casefold() in names],
            "config": _dbt_config(model),
        }
        window = _repeat_window(model)
        yield f"{model.name}.sql", render("event.sql", **shared, is_errors=False, window=window)
        if model.errors_name:
            yield f"{model.errors_name}.sql", render("event.sql", **shared, is_errors=True, window=None)
        # Beyond a limited window a key may come again, but never within one day.
        tested_key = ["property_id", *(["event_date"] if window and window.days else []), *model.options["unique_key"]]
        yield (
            f"{model.name}.yml",
            render("event.yml", model=model, columns=self.descriptions(model), key=list(dict.fromkeys(tested_key))),
        )

    def descriptions(self, model: EventModel) -> dict[str, str]:
        known = self.stored.descriptions
        zone = model.options.get("timezone", "the property's time zone")
        texts = {name: f"The date of event_at in {zone}." if name == "date" else known[name] for name in BASE_COLUMNS}
        for field in model.fields:
            texts[field.column_name] = field.description or known.get(self._holder(field) or "") or field.described()
        if model.item_fields:
            texts["items"] = "The event's items."
            texts |= {f"items.{field.column}": field.described() for field in model.item_fields}
        return texts

    def _holder(self, field: Value) -> str | None:
        return self.stored.holding(*field.origin(), field.type)


@dataclass
class _Window:
    """How many days before a row an earlier one with its key can be. None is all history."""

    days: int | None


def _repeat_window(model: EventModel) -> _Window | None:
    key = model.options["unique_key"]
    if "event_id" in key:
        return None
    return _Window(0 if "event_date" in key else model.options.get("dedupe_days"))


def _dbt_config(model: EventModel) -> dict[str, Any]:
    options = model.options
    config = {"tags": [TAG, *options["tags"]], "schema": options.get("schema")}
    if model.is_table:
        config |= {key: options.get(key) for key in ("cluster_by", "partition_expiration_days")}
        config["require_partition_filter"] = options["require_partition_filter"] or None
        config["full_refresh"] = None if options["full_refresh"] else False
        config["meta"] = {"bigquery_options": options["bigquery_options"]} if options.get("bigquery_options") else None
        column, span = options["partition_by"], options["partition_granularity"]
        if column != "none" and (column, span) != ("event_date", "day"):
            data_type = "timestamp" if column == "event_at" else "date"
            config["partition_by"] = {"field": column, "data_type": data_type, "granularity": span}
    config["persist_docs"] = {"relation": True, "columns": True}
    return {name: value for name, value in config.items() if value is not None}
