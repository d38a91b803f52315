"""Pages that tell an AI assistant, or a new colleague, what the project's tables are."""

import re
from dataclasses import dataclass

from ga4kit import package
from ga4kit.config import Settings
from ga4kit.generate.event_files import EventFiles
from ga4kit.generate.layout import Layout
from ga4kit.generate.rendering import render
from ga4kit.package_models import LINEAGE_POINTS, models


@dataclass
class Table:
    name: str
    module: str
    kind: str
    description: str
    columns: dict[str, str]
    parents: list[str]
    day_column: str | None = None

    @property
    def is_public(self) -> bool:
        """Steps on the way to a public table document only the columns that they add."""
        return "property_id" in self.columns

    @property
    def grain(self) -> str:
        return re.split(r"(?<=\.) ", self.description)[0]

    @property
    def date_column(self) -> str | None:
        return self.day_column or next((name for name in list(self.columns)[:3] if name.endswith("_date")), None)


class ContextPages:
    def __init__(self, settings: Settings, layout: Layout) -> None:
        self._settings, self._layout = settings, layout
        self._tables = self._package_tables() + self._own_tables()

    def guide(self) -> str:
        settings = self._settings
        given, defaults = settings.config.normalized(), package.data("defaults")
        return render(
            "agents.md",
            layout=self._layout,
            tables=[table for table in self._tables if table.is_public],
            given=given,
            key_events=given.get("key_events", defaults["key_events"]),
            lookback_days=(defaults["sessions"] | given.get("sessions", {}))["lookback_days"],
            own_columns=[
                (table, name, text)
                for table, columns in settings.further_columns().items()
                for name, text in columns.items()
            ],
            lineage={LINEAGE_POINTS[point]: name for point, name in settings.project.lineage.items()},
        )

    def columns(self) -> str:
        return render("columns.md", tables=[table for table in self._tables if table.is_public])

    def lineage(self) -> str:
        children: dict[str, list[str]] = {table.name: [] for table in self._tables}
        for table in self._tables:
            table.parents = [parent for parent in table.parents if parent in children]
            for parent in table.parents:
                children[parent].append(table.name)
        return render("lineage.md", tables=self._tables, children=children)

    def _package_tables(self) -> list[Table]:
        settings = self._settings
        return [
            Table(
                model.name,
                model.module,
                model.kind,
                model.description,
                settings.core_columns.get(model.name, model.columns),
                model.parents(settings.project.lineage),
                model.day_column,
            )
            for model in sorted(models().values(), key=lambda model: model.module != "core")
            if model.module not in ("sample", *settings.project.modules_off)
        ]

    def _own_tables(self) -> list[Table]:
        lineage = self._settings.project.lineage
        tables = [
            Table(name, "yours", "yours", f"Read in place of {LINEAGE_POINTS[point]}.", {}, [LINEAGE_POINTS[point]])
            for point, name in lineage.items()
        ]
        events = [lineage.get("events", LINEAGE_POINTS["events"])]
        for model in self._settings.event_models:
            columns = EventFiles(self._settings.stored).descriptions(model)
            kind, day = ("table", "event_date") if model.is_table else ("view", None)
            tables.append(Table(model.name, "events", kind, model.description, columns, events, day))
            if model.errors_name:
                about = f"One row per {model.event} event that breaks a rule. It has the columns of {model.name} too."
                own = {"property_id": columns["property_id"], "event_date": columns["event_date"]}
                own["broken_rules"] = "The rules that it broke."
                tables.append(Table(model.errors_name, "events", kind, about, own, events, day))
        return tables
