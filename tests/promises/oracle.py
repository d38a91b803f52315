"""Sessions and orders worked out from the rows of traffic.py by the contract's words, with no SQL."""

import json
from collections import defaultdict
from datetime import datetime

MICROS_A_DAY = 86_400_000_000


def _param(row, key):
    values = next((param["value"] for param in row["event_params"] if param["key"] == key), {})
    return next(iter(values.values()), None)


def _day(row):
    return datetime.strptime(row["event_date"], "%Y%m%d").date()


def _in_order(rows):
    return sorted({json.dumps(row): row for row in rows}.values(), key=lambda row: row["event_timestamp"])


def sessions(rows, lookback_days):
    """A set of (date, device, ga_session_id, events, views, source, last non-direct source)."""
    by_id = defaultdict(list)
    for row in _in_order(rows):
        if row["user_pseudo_id"]:
            by_id[row["user_pseudo_id"], _param(row, "ga_session_id")].append(row)

    opened = []
    for events in by_id.values():
        for before, row in zip([None, *events], events, strict=False):
            if before is None or (_day(row) - _day(before)).days > 30:
                opened.append([other for other in events if 0 <= (_day(other) - _day(row)).days <= 1])

    found, latest = set(), {}
    for events in sorted(opened, key=lambda events: events[0]["event_timestamp"]):
        first, views = events[0], [row for row in events if row["event_name"] == "page_view"]
        device, start = first["user_pseudo_id"], first["event_timestamp"]
        source = (_param(views[0], "source") if views else None) or "(direct)"
        if source != "(direct)":
            latest[device] = (start, source)
        touched, inherited = latest.get(device, (start, "(direct)"))
        inherited = inherited if start - touched <= lookback_days * MICROS_A_DAY else "(direct)"
        found.add((_day(first), device, _param(first, "ga_session_id"), len(events), len(views), source, inherited))
    return found


def orders(rows):
    """A sorted list of (date, id or '', revenue, refunded)."""
    counted, claims = {}, defaultdict(list)
    for row in _in_order(rows):
        if row["event_name"] == "purchase":
            counted.setdefault(row["ecommerce"]["transaction_id"] or row["event_timestamp"], row)
        elif row["event_name"] == "refund":
            claims[row["ecommerce"]["transaction_id"]].append(row)

    found = []
    for key, row in counted.items():
        revenue, refunded, last_seen = row["ecommerce"]["purchase_revenue_in_usd"], 0, {}
        for claim in claims[key]:
            value = claim["ecommerce"]["refund_value_in_usd"]
            likeness = (value, tuple((line["item_id"], line["quantity"]) for line in claim["items"]))
            if claim["event_timestamp"] - last_seen.get(likeness, 0) > MICROS_A_DAY / 24:
                refunded += revenue if value is None else value
            last_seen[likeness] = claim["event_timestamp"]
        found.append((_day(row), row["ecommerce"]["transaction_id"] or "", revenue, min(refunded, revenue)))
    return sorted(found)
