"""The settings of event models."""

import re
import zoneinfo
from typing import Annotated, Any, Literal

import pydantic

from ga4kit.config.base import Problem, Section, Sql, Text, key, required, unknown
from ga4kit.config.checks import Checks
from ga4kit.config.fields import Field, ItemColumn, ItemParam, Param, QueryParam, UserProperty

MAX_MODEL_NAME_BYTES = 120
EventSet = Literal["ecommerce", "forms", "leads", "games", "web", "app", "all"]


def _check_identifier(name: str) -> str:
    if not re.fullmatch(r"\w+", name) or len(name.encode()) > MAX_MODEL_NAME_BYTES:
        raise Problem(f'"{name}" must be up to {MAX_MODEL_NAME_BYTES} bytes of letters, digits and underscores.')
    return name


def _check_timezone(name: str) -> str:
    try:
        zoneinfo.ZoneInfo(name)
    except ValueError, OSError, zoneinfo.ZoneInfoNotFoundError:
        raise Problem(unknown("time zone", name, sorted(zoneinfo.available_timezones()))) from None
    return name


def _name_rules(given: Any) -> Any:
    """A rule with no name is known by its text."""
    rules = [given] if isinstance(given, str) else given
    if isinstance(rules, list) and all(isinstance(rule, str) for rule in rules):
        return {rule.strip(): rule for rule in rules}
    return given


Identifier = Annotated[Text, pydantic.AfterValidator(_check_identifier)]
Rules = Annotated[
    dict[str, Sql], pydantic.BeforeValidator(_name_rules, json_schema_input_type=Sql | list[Sql] | dict[str, Sql])
]


class EventOptions(Section):
    catalogue: bool | None = key("Include the parameters that Google defines for the event.")
    params: list[Param] | None = key("Event parameters.")
    user_properties: list[UserProperty] | None = key("User properties.")
    query_params: list[QueryParam] | None = key("Query parameters of the page's URL, decoded.")
    columns: list[Field] | None = key("Columns of `ga4_events`, nested ones too, or expressions over them.")
    item_columns: list[ItemColumn] | None = key("The fields to keep in the array `items`. By default, all.")
    item_params: list[ItemParam] | None = key("Item parameters, as further fields of `items`.")

    where: Sql | None = key("Keep only rows for which this is true. It sees the model's columns and `ga4_events`'.")
    valid_if: Rules | None = key(
        "A condition, a list of them, or several by name. A row for which one is false or NULL goes to "
        "`<model>_errors` instead."
    )
    include_intraday: bool | None = key("Include rows whose `export_kind` is `intraday`.")
    timezone: Annotated[Text, pydantic.AfterValidator(_check_timezone)] | None = key(
        "The time zone of the column `date`. By default, the property's."
    )
    unique_key: list[Text] | None = key(
        "Columns of the model. Of a property's valid rows that agree in them, the earliest stays. "
        "A row with a NULL among them repeats nothing.",
        min_length=1,
    )
    dedupe_days: int | None = key(
        "A row repeats only one up to this many days earlier. By default, over all history.", ge=0, le=36500
    )
    checks: Checks | None = key("The model's dbt tests.")

    materialized: Literal["view", "table", "incremental"] | None = key(
        "`table` and `incremental` both give a table of which a run replaces the days that changed."
    )
    schema_: Identifier | None = key("dbt's custom schema.", alias="schema")
    tags: list[Text] | None = key("dbt tags, besides `ga4kit_events`.")
    track_days: bool | None = key("Let your own daily tables follow a view's changed days. It adds a second view.")
    partition_by: Literal["event_date", "date", "event_at", "none"] | None = key(
        "Tables only. With any but `event_date`, a run's write is not pruned by partition."
    )
    partition_granularity: Literal["day", "month", "year"] | None = key("Tables only. The span of one partition.")
    cluster_by: list[Text] | None = key("Tables only. Columns of the model.", max_length=4)
    partition_expiration_days: int | None = key("Tables only. Older days go, and are not refilled.", ge=1, le=36500)
    require_partition_filter: bool | None = key("Tables only. BigQuery refuses queries with no `event_date` filter.")
    bigquery_options: dict[Identifier, Sql] | None = key(
        "Tables only. Further table options, each with its value in SQL."
    )
    full_refresh: bool | None = key("Tables only. If false, `--full-refresh` passes the table by.")


class Event(EventOptions):
    shorthand = "name"

    name: Text = required("The event's name. A bare text stands for this key.")
    model: Identifier | None = key("The model's name. By default `ga4_event_<name>`, with `_` for any other sign.")
    description: Text | None = key("What the model holds.")
