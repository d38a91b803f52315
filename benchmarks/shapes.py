"""Exports of unusual shapes. Each writes `export` under a project and returns the vars that its build needs."""

from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import duckdb
import yaml

from tests.support.rows import event, item, page_view, purchase, refund, write_export

Vars = dict[str, Any]


def _at(seconds: float) -> str:
    return (datetime(2026, 6, 1) + timedelta(seconds=seconds)).isoformat()


def bot(root: Path, events: int) -> Vars:
    write_export(root / "export", [page_view(_at(0), "https://shop.example/?utm_source=a"), event(_at(1), "scroll")])
    (shard,) = (root / "export").iterdir()
    with duckdb.connect() as connection:
        connection.execute(
            "create table rows as select shard.* replace (event_timestamp + 10 * range as event_timestamp)"
            " from read_parquet(?) as shard, range(?)",
            [str(shard), events // 2],
        )
        connection.table("rows").write_parquet(str(shard))
    return {}


def regular(root: Path, sessions: int) -> Vars:
    rows = []
    for n in range(sessions):
        url = f"https://shop.example/?utm_source=s{n % 7}&utm_medium=email" if n % 3 else "https://shop.example/"
        rows.append(page_view(_at(n * 300), url, session=n, user_id="ann" if n % 5 == 0 else None))
        if n % 10 == 9:
            rows.append(purchase(_at(n * 300 + 1), f"t{n}", 10.0, session=n))
    write_export(root / "export", rows)
    return {}


def baskets(root: Path, items: int) -> Vars:
    basket = [item(f"i{n}", 1, 1.0, item_list_name="all") for n in range(items)]
    rows = []
    for n in range(300):
        rows.append(event(_at(n * 60), "view_item_list", user=f"u{n}", items=basket))
        rows.append(purchase(_at(n * 60 + 1), f"t{n}", float(items), user=f"u{n}", items=basket))
        rows.append(refund(_at(n * 60 + 2), f"t{n}", user=f"u{n}", items=basket[::2]))
    write_export(root / "export", rows)
    return {}


def parameters(root: Path, count: int) -> Vars:
    params = {f"p{n}": f"v{n}" for n in range(count)}
    write_export(root / "export", [page_view(_at(n), user=f"u{n // 10}", params=params) for n in range(20_000)])
    (root / "ga4kit.yml").write_text(yaml.safe_dump({"params": list(params)}), encoding="utf-8")
    return {}


def properties(root: Path, count: int) -> Vars:
    write_export(root / "export", [page_view(_at(n * 400), user=f"u{n // 5}") for n in range(2_000)])
    return as_properties(root, count)


def as_properties(root: Path, count: int) -> Vars:
    for n in range(count):
        (root / f"export{n}").symlink_to("export")
    return {"ga4kit_properties": [{"id": str(n), "path": f"export{n}"} for n in range(count)]}


SHAPES: dict[str, tuple[Callable[[Path, int], Vars], int]] = {
    "{:,} events in one session": (bot, 500_000),
    "{:,} sessions of one user": (regular, 5_000),
    "{} items in an event": (baskets, 200),
    "{} configured parameters": (parameters, 100),
    "{} properties": (properties, 50),
}
