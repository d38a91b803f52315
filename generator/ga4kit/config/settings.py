"""A config together with what follows from it. Making one checks every name against the package's tables."""

from typing import Any

from ga4kit.config.event_models import event_models
from ga4kit.config.root import Config
from ga4kit.config.session_columns import session_columns
from ga4kit.config.stored_columns import StoredColumns
from ga4kit.package_models import models
from ga4kit.project_file import ProjectFile


class Settings:
    def __init__(self, config: Config, project: ProjectFile) -> None:
        self.config, self.project = config, project
        self.stored = StoredColumns(config, is_open="events" in project.lineage)
        self.core_columns = {"ga4_events": self.stored.descriptions, "ga4_sessions": session_columns(config)}
        self.event_models = event_models(config, self.stored)

    def further_columns(self) -> dict[str, dict[str, str]]:
        """By table, the columns that the package's YAML cannot know, with their descriptions."""
        further = {
            table: {name: text for name, text in columns.items() if name not in models()[table].columns}
            for table, columns in self.core_columns.items()
        }
        return {table: columns for table, columns in further.items() if columns}

    def for_macros(self) -> dict[str, Any]:
        """What `ga4kit.setting` reads."""
        events = [
            {
                "name": model.event,
                "model": model.name,
                "fields": [
                    field.spec() | {"column": field.column, "is_listed": field.origin() in model.listed}
                    for field in model.all_fields
                ],
            }
            for model in self.event_models
        ]
        descriptions: dict[str, dict[str, str | None]] = {
            table: {**columns} for table, columns in self.further_columns().items()
        }
        for table, columns in self.core_columns.items():
            for name in models()[table].columns:
                if name not in columns:
                    descriptions.setdefault(table, {})[name] = None
        derived = {"events": events, "column_descriptions": descriptions}
        return self.config.normalized() | {name: value for name, value in derived.items() if value}
