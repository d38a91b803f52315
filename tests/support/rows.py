"""Export rows for scenarios: a few calls here give a shard that looks like Google's."""

import json
import tempfile
from collections import defaultdict
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import duckdb

from ga4kit import export_schema

_SLOTS = {str: "string_value", int: "int_value", float: "double_value"}


def key_values(pairs):
    """A dict, or pairs where a key repeats, as the export's array. The slot follows the value, as in GA4."""
    return [
        {"key": key, "value": {} if value is None else {_SLOTS[type(value)]: value}}
        for key, value in (pairs.items() if isinstance(pairs, dict) else pairs)
    ]


def event(at, name="page_view", *, user="u1", session=1, params=None, properties=None, **columns):
    """One export row. `at` is ISO text in UTC; further keywords are export columns."""
    moment = datetime.fromisoformat(at).replace(tzinfo=UTC)
    session_param = {} if session is None else {"ga_session_id": session}
    return {
        "event_date": f"{moment:%Y%m%d}",
        "event_timestamp": int(moment.timestamp()) * 1_000_000 + moment.microsecond,
        "event_name": name,
        "event_params": key_values(session_param) + key_values(params or {}),
        "user_pseudo_id": user,
        "user_properties": key_values(properties or {}),
        "items": [],
        "stream_id": "1",
        "platform": "WEB",
        **columns,
    }


def page_view(at, url="https://shop.example/", referrer=None, *, params=None, **rest):
    page = {"page_location": url} | ({"page_referrer": referrer} if referrer else {})
    return event(at, "page_view", params=page | (params or {}), **rest)


def item(item_id, quantity=1, price=None, **fields):
    return {"item_id": item_id, "quantity": quantity, "price": price, "price_in_usd": price, **fields}


def purchase(at, transaction_id, usd, *, local=None, currency="USD", params=None, **rest):
    local = usd if local is None else local
    ecommerce = {"transaction_id": transaction_id, "purchase_revenue_in_usd": usd, "purchase_revenue": local}
    return event(at, "purchase", params={"currency": currency} | (params or {}), ecommerce=ecommerce, **rest)


def refund(at, transaction_id, usd=None, *, local=None, currency="USD", **rest):
    local = usd if local is None else local
    ecommerce = {"transaction_id": transaction_id, "refund_value_in_usd": usd, "refund_value": local}
    return event(at, "refund", params={"currency": currency}, ecommerce=ecommerce, **rest)


@cache
def _open_database():
    return duckdb.connect(config={"threads": 1})


def connect_duckdb():
    """A connection to a shared in-memory database. Opening a new one takes longer than writing a small file."""
    return _open_database().cursor()


def write_shard(path, rows, shapes=None):
    """Write rows as one Parquet file, in today's schema unless `shapes` gives another."""
    columns = {name: export_schema.duckdb_type(shape) for name, shape in (shapes or export_schema.shapes()).items()}
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", suffix=".json") as lines, connect_duckdb() as connection:
        lines.writelines(json.dumps(row) + "\n" for row in rows)
        lines.flush()
        connection.read_json(lines.name, columns=columns, format="newline_delimited").write_parquet(str(path))


def write_export(folder, rows):
    """Write each row into the daily shard of its `event_date`."""
    days = defaultdict(list)
    for row in rows:
        days[row["event_date"]].append(row)
    for day, day_rows in days.items():
        write_shard(Path(folder) / f"events_{day}.parquet", day_rows)
