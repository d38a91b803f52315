"""Settings of the parameter inventory, of PII detection and of anomaly detection."""

import re
from collections.abc import Iterable
from typing import Annotated, Literal, Self

import pydantic

from ga4kit import package
from ga4kit.config.base import Problem, Section, Sql, Text, key, required, unknown


def _check_pattern(pattern: str) -> str:
    # Python's own patterns allow more than RE2, which both warehouses use.
    import duckdb

    try:
        matches_nothing = duckdb.execute("select regexp_matches('', ?)", [pattern]).fetchall() == [(True,)]
    except duckdb.Error as error:
        raise Problem(f"this is no RE2 pattern: {str(error).removeprefix('Invalid Input Error: ')}.") from None
    if matches_nothing:
        raise Problem("this pattern matches an empty text. Make it require at least one character.")
    return pattern


def _check_name(name: str) -> str:
    if not re.fullmatch("[a-z][a-z0-9_]*", name):
        raise Problem(f'"{name}" must be lower-case letters, digits and underscores, starting with a letter.')
    return name


def _check_metric(metric: str) -> str:
    if not re.fullmatch(r"count|(count|count_distinct|sum)\([^()*]+\)", metric):
        raise Problem(f'"{metric}" is no metric. Write count, count(column), count_distinct(column) or sum(column).')
    return metric


def _require_known(names: list[str] | None, known: Iterable[str], what: str, label: str) -> None:
    for place, name in enumerate(names or []):
        if name not in known:
            raise Problem(unknown(what, name, known), label, place)


def _require_distinct(names: list[str], label: str) -> None:
    seen = set()
    for place, name in enumerate(names):
        if name in seen:
            raise Problem(f'the name "{name}" is already taken. Give each its own.', label, place, "name")
        seen.add(name)


Pattern = Annotated[Text, pydantic.AfterValidator(_check_pattern)]
Name = Annotated[Text, pydantic.AfterValidator(_check_name)]
Metric = Annotated[Text, pydantic.AfterValidator(_check_metric)]
Sensitivity = Literal["low", "medium", "high"]


class Parameters(Section):
    samples: int | None = key("How many frequent values to keep of each parameter. 0 keeps none.", ge=0, le=50)
    ignore: list[Text] | None = key("Parameters that raise no problem, and that `ga4kit discover` leaves out.")


class PiiPattern(Section):
    name: Name = required("The `pii_type` of its findings.")
    value: Pattern | None = key("An RE2 pattern to look for anywhere in a value.")
    parameter: Pattern | None = key("An RE2 pattern for whole names of parameters whose every value is personal.")

    @pydantic.model_validator(mode="after")
    def _needs_a_pattern(self) -> Self:
        if not (self.value or self.parameter):
            raise Problem("this needs the key `value` or `parameter`.")
        return self


class PiiExemption(Section):
    shorthand = "parameter"

    parameter: Text | None = key("Only in this parameter. A bare text stands for this key.")
    event: Text | None = key("Only in this event.")
    type: Text | None = key("Only findings of this type.")
    value: Pattern | None = key("Only matches of a built-in type that, decoded, contain this RE2 pattern.")

    @pydantic.model_validator(mode="after")
    def _needs_a_limit(self) -> Self:
        if not (self.parameter or self.event or self.value):
            raise Problem("this needs `parameter`, `event` or `value`. To drop a whole type, use `ignore_types`.")
        return self


class Pii(Section):
    redact: bool | None = key("Replace each match with its type, as in `[email]`, before events are stored.")
    ignore_types: list[Text] | None = key("Built-in types not to look for, such as `ip_address`.")
    patterns: list[PiiPattern] | None = key("Further types to look for.")
    exemptions: list[PiiExemption] | None = key(
        "Matches that are not personal. They are not reported, masked or redacted."
    )

    @pydantic.model_validator(mode="after")
    def _check_types(self) -> Self:
        built_in = list(package.data("pii_rules")["types"])
        own = [pattern.name for pattern in self.patterns or []]
        _require_known(self.ignore_types, built_in, "type", "ignore_types")
        _require_distinct(own, "patterns")
        for place, exemption in enumerate(self.exemptions or []):
            if exemption.type and exemption.type not in built_in + own:
                raise Problem(unknown("type", exemption.type, built_in + own), "exemptions", place, "type")
        return self


class AnomalyCase(Section):
    name: Name = required("Its `case_name`. With a default case's name, the other keys change that case.")
    table: Text | None = key(
        "`ga4_events`, `ga4_sessions`, `ga4_transactions`, `ga4_transaction_items`, `ga4_refunds`, "
        "or a model that the var `ga4kit_anomaly_models` lists."
    )
    metric: Metric | None = key("`count` (the default), `count(column)`, `count_distinct(column)` or `sum(column)`.")
    series: list[Text] | None = key("Columns whose values each make a series. By default there is one, `(all)`.")
    where: Sql | None = key("Count only rows for which this is true.")
    sensitivity: Sensitivity | None = key("In place of `anomalies.sensitivity`.")
    max_series: int | None = key("In place of `anomalies.max_series`.", ge=1, le=10_000)
    date: Text | None = key("The table's DATE column. The five tables of the core need none.")
    property: Text | None = key("The id of the property that a table with no `property_id` belongs to.")


class Anomalies(Section):
    sensitivity: Sensitivity | None = key("`high` narrows the expected range, and `low` widens it.")
    max_series: int | None = key(
        "How many of each day's largest series a case starts to watch. Key events are always watched.", ge=1, le=10_000
    )
    disable: list[Text] | None = key("Default cases to switch off: `events`, `sessions`, `transactions`, `revenue`.")
    cases: list[AnomalyCase] | None = key("Further cases, and changes to the default ones.")

    @pydantic.model_validator(mode="after")
    def _check_cases(self) -> Self:
        defaults = list(package.data("default_anomaly_cases"))
        _require_known(self.disable, defaults, "case", "disable")
        _require_distinct([case.name for case in self.cases or []], "cases")
        for place, case in enumerate(self.cases or []):
            if not case.table and case.name not in defaults:
                raise Problem("a case of your own needs the key `table`.", "cases", place)
        return self
