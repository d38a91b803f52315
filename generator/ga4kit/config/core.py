"""Settings of the stored events and of transactions."""

import re
from typing import Annotated

import pydantic

from ga4kit.config.base import Problem, Section, Sql, Text, key
from ga4kit.config.hostnames import Hostnames


def _validate_stream_id(stream_id: str) -> str:
    if not re.fullmatch("[0-9]+", stream_id.strip()):
        cause = "is a measurement id, not" if stream_id.strip().upper().startswith("G-") else "is not"
        raise Problem(
            f'"{stream_id}" {cause} a stream id. Use the number shown as "Stream ID" under Admin > Data streams '
            "in GA4, which is the column `stream_id` of ga4_events."
        )
    return stream_id.strip()


StreamId = Annotated[Text, pydantic.AfterValidator(_validate_stream_id)]


class EventId(Section):
    timestamp_param: Text | None = key(
        "An integer parameter, such as a timestamp set in Tag Manager, that joins `event_id`. "
        "It becomes the column `custom_timestamp`."
    )
    keep_duplicates: bool | None = key("Keep every copy of a repeated event, each with an id of its own.")


class Filters(Section):
    include_events: list[Text] | None = key("Keep only these events.")
    exclude_events: list[Text] | None = key("Hide these events.")
    include_hostnames: Hostnames | None = key("Keep only web events of these hosts. App events stay.")
    exclude_hostnames: Hostnames | None = key("Hide web events of these hosts.")
    include_streams: list[StreamId] | None = key("Keep only these stream ids.")
    exclude_streams: list[StreamId] | None = key("Hide these stream ids.")
    where: Sql | None = key("Keep only rows of `ga4_events` for which this is true. NULL hides a row.")
    exclude_where: Sql | None = key("Hide rows of `ga4_events` for which this is true. NULL keeps a row.")
    max_hidden_share: float | None = key(
        "The build fails if the filters hide a larger share of a property's events. 1 turns the check off.", gt=0, le=1
    )


class Transactions(Section):
    dedupe_days: int | None = key(
        "A purchase repeats an order only within this many days of an earlier one. By default, over all history.",
        ge=0,
        le=36500,
    )
