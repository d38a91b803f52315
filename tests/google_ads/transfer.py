"""Files that look like the views of the Google Ads Data Transfer."""

import json
import tempfile
from pathlib import Path

from tests.attribution.journeys import on
from tests.support.rows import connect_duckdb


def write_table(folder: Path, name: str, transfer: int, rows: list[dict]) -> None:
    """Each row has a `day`. Its account is the transfer's own unless it has a `customer_id`."""
    folder.mkdir(exist_ok=True)
    latest = on(max(row["day"] for row in rows))
    dated = [{"customer_id": transfer, **row, "_DATA_DATE": on(row["day"]), "_LATEST_DATE": latest} for row in rows]
    with tempfile.NamedTemporaryFile("w", suffix=".json") as lines, connect_duckdb() as connection:
        json.dump(dated, lines, default=str)
        lines.flush()
        connection.read_json(lines.name).write_parquet(str(folder / f"ads_{name}_{transfer}.parquet"))


def stats(day, campaign, cost, **columns):
    return {
        "day": day,
        "campaign_id": campaign,
        "metrics_cost_micros": round(cost * 1_000_000),
        "metrics_clicks": 1,
        "metrics_conversions": 0.5,
        "segments_ad_network_type": "SEARCH",
        **columns,
    }


def campaign(day, number, name, kind="SEARCH"):
    return {"day": day, "campaign_id": number, "campaign_name": name, "campaign_advertising_channel_type": kind}


def click(day, gclid, campaign, **columns):
    return {"day": day, "click_view_gclid": gclid, "campaign_id": campaign, **columns}
