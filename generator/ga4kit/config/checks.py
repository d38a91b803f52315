"""The data checks of an event model."""

from typing import Literal

from ga4kit.config.base import Section, Text, key


class Check(Section):
    shorthand = "severity"

    severity: Literal["warn", "error", "off"] | None = key("What a failure does. A bare text stands for this key.")


class CountedCheck(Check):
    max_failures: int | None = key("How many failing rows or days pass.", ge=0)


class Completeness(CountedCheck):
    min_rows: int | None = key("A day with fewer rows counts as missing.", ge=1)


class Timeliness(Check):
    max_age_days: int | None = key("The newest row's `event_date` may be this many days before today.", ge=0, le=3650)


class Consistency(CountedCheck):
    preceded_by: list[Text] | None = key(
        "One of these events must come earlier in the session. For `purchase`, by default a page or screen view.",
        min_length=1,
    )


class Checks(Section):
    validity: CountedCheck | None = key("Fails on each row that breaks a `valid_if` rule.")
    uniqueness: CountedCheck | None = key("Fails on each repeat of `unique_key`.")
    completeness: Completeness | None = key(
        "Fails on each exported day without the event. Off for a model that only `event_sets` asks for."
    )
    timeliness: Timeliness | None = key(
        "Fails when the event has stopped coming. Off for a model that only `event_sets` asks for."
    )
    consistency: Consistency | None = key("Fails on each row that lacks an event that should precede it.")
