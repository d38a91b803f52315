"""What has been loaded from each property's export, and when its shards arrive."""

import math
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import groupby
from statistics import mean
from typing import Any
from zoneinfo import ZoneInfo

from ga4kit.dbt_project import DbtProject

RESTATED_FOR = timedelta(days=3)
# A shard that seems later than this was copied, so its time says nothing of Google's.
LONGEST_CREDIBLE_DELAY = timedelta(days=30)
EARLIEST_DAY = date(1970, 1, 1)
LONGEST_LEAD = timedelta(days=366)


@dataclass(frozen=True)
class Arrival:
    at: datetime
    delay: timedelta


@dataclass(frozen=True)
class PropertyStatus:
    name: str
    loaded: list[date]
    pending: dict[str, list[date]]
    missing: list[date]
    expired: list[date]
    provisional: list[date]
    forgotten: list[date]
    blocked: list[str]
    arrivals: list[Arrival]


def read_status(project: DbtProject, today: date) -> list[PropertyStatus]:
    rows = project.query("{{ ga4kit.shard_status() }}")
    return [_status(list(days), today) for _, days in groupby(rows, lambda row: row["property_id"])]


def _status(rows: list[dict[str, Any]], today: date) -> PropertyStatus:
    # A shard with an absurd date must not turn the years before it into missing days.
    known = {row["day"] for row in rows if EARLIEST_DAY <= row["day"] <= today + LONGEST_LEAD} or {today}
    first_day, last_day = min(known), max(known)
    span = (first_day + timedelta(offset) for offset in range((last_day - first_day).days))
    stored = [row for row in rows if row["is_stored"]]
    pending: dict[str, list[date]] = {}
    for row in rows:
        if row["reason"]:
            pending.setdefault(row["reason"], []).append(row["day"])
    name, property_id = rows[0]["property_name"], rows[0]["property_id"]
    return PropertyStatus(
        name=name if name == property_id else f"{name} ({property_id})",
        loaded=[row["day"] for row in stored],
        pending=pending,
        missing=[day for day in span if day not in known],
        expired=[row["day"] for row in stored if not row["is_listed"] and not row["fault"]],
        provisional=[
            row["day"] for row in stored if row["export_kind"] != "daily" or row["day"] >= today - RESTATED_FOR
        ],
        forgotten=[row["day"] for row in rows if row["is_forgotten"] and not row["is_stored"]],
        blocked=[row["fault"] for row in rows if row["fault"]],
        arrivals=[
            arrival
            for arrival in (_arrival(row) for row in rows if row["arrived_micros"] is not None and row["day"] in known)
            if timedelta(0) <= arrival.delay <= LONGEST_CREDIBLE_DELAY
        ],
    )


def _arrival(row: dict[str, Any]) -> Arrival:
    arrived = datetime.fromtimestamp(int(row["arrived_micros"]) / 1e6, UTC)
    day_end = datetime.combine(row["day"] + timedelta(1), time(), ZoneInfo(row["timezone"]))
    return Arrival(arrived, arrived - day_end)


def fitting_hours(arrivals: list[Arrival]) -> list[int]:
    """The first whole hours, in UTC, by which half of the shards had come, and nineteen in twenty."""
    by_delay = sorted(arrivals, key=lambda arrival: arrival.delay)
    marks = (by_delay[math.ceil(share * len(by_delay)) - 1] for share in (0.5, 0.95))
    return sorted({(arrival.at.hour + 1) % 24 for arrival in marks})


def describe(status: PropertyStatus) -> dict[str, str]:
    lines = {
        "Loaded": _days(status.loaded),
        "Pending": "; ".join(f"{reason}: {_days(days)}" for reason, days in status.pending.items()) or "none",
        "Missing": _days(status.missing),
        "Expired": _days(status.expired),
        "Provisional": _days(status.provisional),
    }
    if status.forgotten:
        lines["Forgotten"] = _days(status.forgotten)
    if status.blocked:
        earlier = len(status.blocked) - 1
        lines["Blocked"] = status.blocked[-1] + (f" ({earlier:,} earlier shards are blocked too.)" if earlier else "")
    if not status.arrivals:
        return lines | {"Arrival": "unknown: no daily shard is dated within 30 days of its day"}
    hours = [arrival.delay / timedelta(hours=1) for arrival in status.arrivals]
    return lines | {
        "Arrival": f"{mean(hours):.1f} h after the day ends on average, {max(hours):.1f} h at most",
        "Schedule": f"0 {','.join(map(str, fitting_hours(status.arrivals)))} * * * (cron, in UTC)",
    }


def _days(days: list[date]) -> str:
    runs = [[day for _, day in run] for _, run in groupby(enumerate(days), lambda pair: pair[1].toordinal() - pair[0])]
    spans = [f"{run[0]}..{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    shown = ("..., " if len(spans) > 5 else "") + ", ".join(spans[-5:])
    return f"{len(days):,} {'day' if len(days) == 1 else 'days'} ({shown})" if days else "none"
