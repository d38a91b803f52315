"""What the package's own models say of themselves, read from their SQL and YAML without running dbt."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import yaml

from ga4kit import package

LINEAGE_POINTS: dict[str, str] = package.data("lineage_points")
_KINDS = {"ga4kit.view(": "view", "ga4kit.step(": "inlined"}


@dataclass(frozen=True)
class PackageModel:
    path: Path

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def module(self) -> str:
        return self.path.relative_to(package.ROOT / "models").parts[0]

    @cached_property
    def sql(self) -> str:
        return self.path.read_text(encoding="utf-8")

    @property
    def kind(self) -> str:
        return next((kind for call, kind in _KINDS.items() if call in self.sql), "table")

    @property
    def day_column(self) -> str | None:
        """Of a table: the column by which its days are replaced."""
        found = re.search(r'(?:daily_table\(\s*|"day_column": )"(\w+)"', self.sql)
        return found[1] if found else None

    @cached_property
    def source(self) -> str:
        """Its SQL, with that of each module's macro that it calls."""
        macros = _module_macros()
        texts, seen = [self.sql], set[str]()
        for text in texts:
            called = (set(re.findall(r"ga4kit\.(\w+)\(", text)) & macros.keys()) - seen
            seen |= called
            texts += [macros[name] for name in sorted(called)]
        return "\n".join(texts)

    def parents(self, lineage: dict[str, str]) -> list[str]:
        """The models that it reads under some settings, given var `ga4kit_lineage`."""
        names = re.findall(r"""ref\(\s*["']ga4kit["'],\s*["'](\w+)["']""", self.source)
        for point in re.findall(r"""ga4kit\.input\(["'](\w+)""", self.source):
            names.append(lineage.get(point, LINEAGE_POINTS[point]))
        if "ga4kit.unstitched_sessions(" in self.source:
            names.append(lineage.get("sessions", "ga4_stored_sessions"))
        return sorted(set(names))

    @property
    def description(self) -> str:
        return str(self._docs.get("description", ""))

    @cached_property
    def columns(self) -> dict[str, str]:
        return {column["name"]: column.get("description", "") for column in self._docs.get("columns", [])}

    @property
    def _docs(self) -> dict[str, Any]:
        return _docs_in(self.path.parent).get(self.name, {})


@cache
def _module_macros() -> dict[str, str]:
    """The core's macros take their relations as arguments, so only the modules' can name an input."""
    folders = [package.ROOT / "macros" / folder.name for folder in (package.ROOT / "models").iterdir()]
    texts = (path.read_text(encoding="utf-8") for folder in folders for path in folder.glob("*.sql"))
    return {name: body for text in texts for name, body in re.findall(r"(?s)macro (\w+)\((.*?)endmacro", text)}


@cache
def _docs_in(folder: Path) -> dict[str, dict[str, Any]]:
    files = (yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in folder.glob("*.yml"))
    return {entry["name"]: entry for file in files for entry in file.get("models", [])}


@cache
def models() -> dict[str, PackageModel]:
    return {path.stem: PackageModel(path) for path in sorted((package.ROOT / "models").rglob("*.sql"))}
