"""The columns of ga4_sessions under a config, and the checks of their names."""

import re

from ga4kit import package
from ga4kit.config.base import Location, Problem, unknown
from ga4kit.config.root import Config
from ga4kit.config.sessions import Sessions
from ga4kit.config.stored_columns import Names, refuse_inner_name
from ga4kit.package_models import LINEAGE_POINTS, models

# These exist on the way to ga4_sessions.
_INNER_COLUMNS = ("default_channel", "engaged_flag", "google_category", "source_category")


def session_columns(config: Config) -> dict[str, str]:
    """Each column with its description."""
    settings = config.sessions or Sessions()
    presets = package.data("session_presets")
    preset = presets[settings.preset or package.data("defaults")["sessions"]["preset"]]
    of_events = models()["ga4_events"].columns
    columns = {name: text for name, text in models()["ga4_sessions"].columns.items() if name not in presets["extended"]}
    columns |= {name: of_events[name] for name in preset}
    names = Names("ga4_sessions", [*columns, *_INNER_COLUMNS])

    origins = {name: ("column", name) for name in preset}
    ids = config.stitching and config.stitching.ids
    for section, fields in [(("sessions", "columns"), settings.columns), (("stitching", "ids"), ids)]:
        listed = Names("this list", [])
        for place, field in enumerate(fields or []):
            listed.claim(field.column_name, *section, place)
            refuse_inner_name(field.column_name, *section, place)
            # A preset's column may be listed again with another aggregate, and any column may be stitched.
            if origins.get(field.column_name) != field.origin():
                names.claim(field.column_name, *section, place)
            origins[field.column_name] = field.origin()
            columns[field.column_name] = field.described()

    listed = Names("this list", [])
    for place, group in enumerate(settings.channel_groups or []):
        location = ("sessions", "channel_groups", place, "column")
        listed.claim(group.column, *location)
        if group.column != "channel":
            names.claim(group.column, *location)
            names.claim(f"last_non_direct_{group.column}", *location)
            columns[group.column] = "The channel in a grouping of your own."
            columns[f"last_non_direct_{group.column}"] = f"{group.column} of the last non-direct session."

    dropped, stitched = settings.drop_columns or [], [field.column for field in ids or []]
    for place, name in enumerate(dropped):
        if name not in columns:
            raise Problem(unknown("column of ga4_sessions", name, columns), "sessions", "drop_columns", place)
        if name in stitched:
            raise Problem(f'"{name}" cannot be dropped, since it is stitched.', "sessions", "drop_columns", place)
        if reader := _reader_of(name):
            raise Problem(f'"{name}" cannot be dropped, since {reader} reads it.', "sessions", "drop_columns", place)
    columns = {name: text for name, text in columns.items() if name not in dropped}
    _check_dimensions(config, columns)
    return columns


def _check_dimensions(config: Config, columns: dict[str, str]) -> None:
    given = config.normalized()
    lists: dict[Location, list[str]] = {}
    for section in ("attribution", "reports", "item_funnel"):
        lists[section, "dimensions"] = given.get(section, {}).get("dimensions", [])
    for report, names in given.get("reports", {}).get("dimensions_by_report", {}).items():
        lists["reports", "dimensions_by_report", report] = names
    attribution = given.get("attribution", {})
    if (grouping := attribution.get("channel_column", "channel")) not in columns:
        raise Problem(unknown("column of ga4_sessions", grouping, columns), "attribution", "channel_column")
    for location, names in lists.items():
        for place, name in enumerate(names):
            if name not in columns:
                cause = unknown("column of ga4_sessions", name, columns)
                raise Problem(f"{cause} `sessions.preset` and `sessions.columns` add columns.", *location, place)


def _reader_of(column: str) -> str | None:
    """A model of the package whose SQL has both sessions as an input and the column's name."""
    if column in package.data("session_presets")["extended"]:
        return None
    # Models put the names of an attribution view's columns together from these parts.
    part = re.sub("^(last_non_direct|google)_(?=source$|medium$|campaign$|channel$)", "", column)
    word = re.compile(rf"\b{re.escape(part)}\b")
    for model in models().values():
        if {LINEAGE_POINTS["sessions"], "ga4_stored_sessions"} & set(model.parents({})) and word.search(model.source):
            return model.name
    return None
