"""The sources besides events: GA4's user export, Google Ads, and copies of the INFORMATION_SCHEMA views on cost."""

import json
from pathlib import Path

import duckdb

from ga4kit import package
from ga4kit.sample import ADS_CUSTOMER_ID
from tests.google_ads import transfer
from tests.monitoring import test_costs as costs
from tests.support.rows import write_shard


def write_users(folder: Path, day: str) -> None:
    shapes = package.data("user_export_schema")
    user = {
        "occurrence_date": day,
        "user_ltv": {"revenue_in_usd": 0.1, "sessions": int(day[-2:])},
        "audiences": [{"id": 1, "name": "Buyers", "membership_start_timestamp_micros": 1_711_800_000_000_000}],
    }
    for prefix, key, name in (("pseudonymous_users", "pseudo_user_id", "owl"), ("users", "user_id", "member")):
        write_shard(folder / f"{prefix}_{day}.parquet", [user | {key: name}], {key: "string", **shapes})


def write_search_terms(folder: Path) -> None:
    """The one table of the Google Ads transfer that the sample lacks."""
    term = {"paid_organic_search_term_view_search_term": "tents", "ad_group_id": 1, "metrics_organic_clicks": 2}
    transfer.write_table(folder, "PaidOrganicStats", ADS_CUSTOMER_ID, [transfer.stats(29, 1, 0, **term)])


def write_cost_views(folder: Path) -> None:
    folder.mkdir()
    usage = costs.usage("2024-01-01", "events", active_logical=100, long_term_physical=3)
    for name, rows, columns in [
        ("jobs", costs.FIRST_JOBS, costs.JOBS),
        ("table_storage_usage_timeline", [usage], costs.STORAGE),
    ]:
        (folder / "rows.json").write_text(json.dumps(rows))
        duckdb.read_json(str(folder / "rows.json"), columns=columns).write_parquet(str(folder / f"{name}.parquet"))
