"""The part of ga4kit.yml that the data calls for and the file lacks."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

import yaml

from ga4kit import package
from ga4kit.config import CONFIG_FILE, Settings, load_settings
from ga4kit.config.event_models import BASE_COLUMNS, READ_COLUMNS
from ga4kit.config.stored_columns import INNER_COLUMNS, INNER_PREFIXES
from ga4kit.config.text_files import MAX_BYTES
from ga4kit.dbt_project import DbtProject
from ga4kit.errors import UserError
from ga4kit.escaping import escape_control_characters
from ga4kit.monitoring import Row, read_built
from ga4kit.package_models import models

# Every event has a row of the scope `column`, so those with no parameter are here too.
_INVENTORY = """
    select event_name, scope, parameter, {{ ga4kit.types_seen() }} as types_seen,
        {{ ga4kit.is_standard_parameter('scope', 'parameter') }} as is_standard, sum(event_count) as event_count
    from {{ table }}
    where {{ ga4kit.any_day('event_date') }}
    group by 1, 2, 3
    order by 1, 2, 3"""
_PLAIN_NAME = re.compile("[A-Za-z][A-Za-z0-9_]{0,99}")
# A missing name, or one in which personal data was masked.
_UNUSABLE_NAME = re.compile(r"\s*|\(not set\)|.*\[[a-z0-9_]+\].*", re.DOTALL)

# Any visitor can send any name, so the output is bounded. GA4 itself allows 40 characters and 500 events per app.
MAX_NAME_LENGTH = 200
MAX_LIST_ENTRIES = 500
_HEADER = "# Not in ga4kit.yml yet. Where it has one of these keys or events already, join the two.\n"
_TRUNCATION_NOTE = "# Each list is limited to its {} most frequent names. The table ga4_parameters has all of them.\n"

# The list that holds a name, then the name.
type _CountKey = tuple[str, ...]
_COUNT_KEYS: dict[str, _CountKey] = {"user": ("user_properties",), "item": ("item_params",)}


def discover(project: DbtProject) -> str:
    settings = load_settings(project.root)
    if not project.has_model("ga4_parameters"):
        raise UserError("ga4kit discover reads the module `parameters`. Switch it on in the var ga4kit_modules.")
    rows = read_built(project, "ga4_parameter_days", _INVENTORY)
    if not rows:
        raise UserError("No events have been scanned yet. Run: dbt build")
    config_path = project.root / CONFIG_FILE
    current_config = config_path.read_bytes() if config_path.exists() else b""
    taken_models = [node.name for node in project.manifest().nodes.values()]
    return suggest_config(settings, rows, taken_models, current_config)


def suggest_config(settings: Settings, rows: list[Row], taken_models: list[str], current_config: bytes) -> str:
    """YAML for the inventory `rows`, short enough that `current_config` stays within its size limit with it."""
    ignored = settings.config.parameters.ignore or [] if settings.config.parameters else []
    rows = [row for row in rows if _is_usable_name(row["event_name"])]
    named = [row for row in rows if row["parameter"] not in ignored and _is_usable_name(row["parameter"])]
    event_counts: Counter[str] = Counter()
    for row in rows:
        event_counts[row["event_name"]] = max(event_counts[row["event_name"]], row["event_count"])
    lacking = {
        "user_properties": _user_properties(settings, named),
        "item_params": _item_params(settings, named),
        "events": _events(settings, sorted(event_counts), named, taken_models),
    }
    lacking = {key: entries for key, entries in lacking.items() if entries}
    separator = "\n" if current_config and not current_config.endswith(b"\n") else ""
    if not lacking:
        return f"{separator}# ga4kit.yml has every event and parameter of the data.\n"

    counts: Counter[_CountKey] = Counter({("events", name): count for name, count in event_counts.items()})
    for row in named:
        key = _COUNT_KEYS.get(row["scope"], ("params", row["event_name"]))
        if row["scope"] != "column":
            counts[*key, row["parameter"]] += row["event_count"]
    max_entries = MAX_LIST_ENTRIES
    while max_entries:
        kept = {key: _keep_most_frequent(entries, (key,), counts, max_entries) for key, entries in lacking.items()}
        text = separator + _HEADER + (_TRUNCATION_NOTE.format(max_entries) if kept != lacking else "") + _dump(kept)
        if len(current_config) + len(text.encode()) <= MAX_BYTES:
            return text
        max_entries //= 2
    raise UserError(f"{CONFIG_FILE} has {len(current_config):,} of at most {MAX_BYTES:,} bytes, so no entry fits.")


def _is_usable_name(name: str) -> bool:
    return len(name) <= MAX_NAME_LENGTH and not _UNUSABLE_NAME.fullmatch(name)


def _keep_most_frequent(entries: list[Any], key: _CountKey, counts: Counter[_CountKey], max_entries: int) -> list[Any]:
    """At most `max_entries` of `entries`, and of the `params` of each, in their original order."""
    names = [entry if isinstance(entry, str) else entry["name"] for entry in entries]
    kept_names = set(sorted(names, key=lambda name: -counts[*key, name])[:max_entries])
    return [
        entry | {"params": _keep_most_frequent(entry["params"], ("params", name), counts, max_entries)}
        if isinstance(entry, dict) and "params" in entry
        else entry
        for name, entry in zip(names, entries, strict=True)
        if name in kept_names
    ]


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        """Only the double-quoted style has escapes."""
        style = '"' if escape_control_characters(data) != data else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)


def _dump(config: dict[str, Any]) -> str:
    text = yaml.dump(config, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)
    # PyYAML leaves format characters, such as bidirectional overrides, unescaped.
    return "\n".join(map(escape_control_characters, text.split("\n")))


class _FreeNames:
    """Hands out plain names that collide with no other, in any letter case."""

    def __init__(self, taken: Iterable[str], suffixes: tuple[str, ...] = ("",)) -> None:
        self._suffixes = suffixes
        self._taken = {name.casefold() for name in taken}
        self._last_number: dict[str, int] = defaultdict(lambda: 1)

    def claim(self, wanted: str, prefix: str) -> str:
        name = wanted
        if not _PLAIN_NAME.fullmatch(name) or self._is_taken(name) or name.lower().startswith(INNER_PREFIXES):
            name = stem = prefix + re.sub("[^A-Za-z0-9]+", "_", wanted.removeprefix(prefix)).strip("_")[:80]
            while self._is_taken(name):
                self._last_number[stem] += 1
                name = f"{stem}_{self._last_number[stem]}"
        self._taken.update(name.casefold() + suffix for suffix in self._suffixes)
        return name

    def _is_taken(self, name: str) -> bool:
        return any(name.casefold() + suffix in self._taken for suffix in self._suffixes)


def _fields(rows: Iterable[Row], taken: Iterable[str], prefix: str) -> list[Any]:
    types: dict[str, set[str]] = defaultdict(set)
    for row in rows:
        types[row["parameter"]].update(filter(None, (row["types_seen"] or "").split(",")))
    columns = _FreeNames(taken)
    fields: list[Any] = []
    for name, seen in sorted(types.items()):
        keys = {"type": "float" if "float" in seen else "int"} if seen and "string" not in seen else {}
        if (column := columns.claim(name, prefix)) != name:
            keys["column"] = column
        fields.append({"name": name} | keys if keys else name)
    return fields


def _undeclared(settings: Settings, rows: list[Row], scope: str, key: str, kind: str) -> list[Row]:
    everywhere = {field.name for field in getattr(settings.config, key) or []}
    in_models = {(model.event, *field.origin()) for model in settings.event_models for field in model.all_fields}
    return [
        row
        for row in rows
        if row["scope"] == scope
        and row["parameter"] not in everywhere
        and (row["event_name"], kind, row["parameter"]) not in in_models
    ]


def _user_properties(settings: Settings, rows: list[Row]) -> list[Any]:
    rows = [
        row for row in _undeclared(settings, rows, "user", "user_properties", "user_property") if not row["is_standard"]
    ]
    taken = [*settings.stored.descriptions, *settings.core_columns["ga4_sessions"], *INNER_COLUMNS, *BASE_COLUMNS]
    return _fields(rows, taken, "user_")


def _item_params(settings: Settings, rows: list[Row]) -> list[Any]:
    return _fields(
        _undeclared(settings, rows, "item", "item_params", "item_param"), settings.stored.item_fields, "item_"
    )


def _events(settings: Settings, names: list[str], rows: list[Row], taken_models: list[str]) -> list[Any]:
    catalogue = package.data("event_catalogue")
    configured = {model.event: model for model in settings.event_models}
    by_event = defaultdict(list)
    for row in _undeclared(settings, rows, "event", "params", "param"):
        by_event[row["event_name"]].append(row)
    defaults = settings.config.event_defaults
    model_names = _FreeNames(
        [*models(), *taken_models, *(name for model in configured.values() for name in model.names)],
        # A default rule gives every event a second model.
        suffixes=("", "_errors") if defaults and defaults.valid_if else ("",),
    )

    events: list[Any] = []
    for name in names:
        standard = catalogue["events"].get(name, {})
        known = {*catalogue["common_params"], *standard.get("params", [])}
        taken = [*BASE_COLUMNS, *READ_COLUMNS, "items", *known, *standard.get("columns", [])]
        taken += configured[name].columns if name in configured else []
        keys: dict[str, Any] = {}
        if (
            name not in configured
            and (model := model_names.claim(f"ga4_event_{name}", "ga4_event_")) != f"ga4_event_{name}"
        ):
            keys["model"] = model
        if params := _fields((row for row in by_event[name] if row["parameter"] not in known), taken, "param_"):
            keys["params"] = params
        if keys or name not in configured:
            events.append({"name": name} | keys if keys else name)
    return events
