"""Where a project's export is, as an entry of var `ga4kit_properties` and a dbt profile that reaches it."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ga4kit.errors import UserError


@dataclass(frozen=True)
class Source:
    property: dict[str, str]
    output: dict[str, Any]
    further_vars: dict[str, Any] = field(default_factory=dict)


def local_source(root: Path, export: Path) -> Source:
    export = export.resolve()
    if not any(export.glob("events_*.parquet")):
        raise UserError(
            f"{export} holds no shards named events_YYYYMMDD.parquet. Name the folder that does, "
            "or convert your files with: ga4kit import FILE... --to FOLDER"
        )
    # An export inside the project moves with it.
    path = export.relative_to(root.resolve()) if export.is_relative_to(root.resolve()) else export
    # Left alone, DuckDB fills most of the machine's memory with its cache. Each thread needs room for wide rows.
    threads = min(os.cpu_count() or 1, 8)
    output = {
        "type": "duckdb",
        "path": "ga4.duckdb",
        "threads": 1,
        "config_options": {
            "autoinstall_known_extensions": False,
            "threads": threads,
            "memory_limit": f"{1500 * threads}MB",
        },
    }
    return Source({"id": _property_id(export.name), "path": path.as_posix()}, output)


def bigquery_source(project: str, dataset: str, location: str | None) -> Source:
    for option, value, pattern in [
        ("--project", project, r"[\w.:-]+"),
        ("--dataset", dataset, r"\w+"),
        ("--location", location or "US", r"[\w-]+"),
    ]:
        if not re.fullmatch(pattern, value, re.ASCII):
            raise UserError(f"{value!r} is not a name that BigQuery allows for {option}.")
    output = {"type": "bigquery", "method": "oauth", "database": project, "schema": "ga4kit", "threads": 8}
    return Source(
        {"id": _property_id(dataset), "project": project, "dataset": dataset},
        output | ({"location": location} if location else {}),
    )


def _property_id(name: str) -> str:
    named = re.fullmatch(r"(?:analytics_)?([0-9]+)", name)
    return named[1] if named else "1"
