"""The project that the BigQuery suites build: every module on, over the exports of harness/exports.py."""

from pathlib import Path

from ga4kit.generate import generate
from tests.bigquery.harness import COPIES, exports
from tests.bigquery.harness.projects import Twins
from tests.bigquery.harness.warehouse import Warehouse

OTHER_SETTINGS = Path(__file__).with_name("other_settings.yml")
_OWN_SPEND = "spend_date,source,medium,campaign,currency,cost\n2024-03-30,Facebook,paid_social,Spring,EUR,12.5\n"


def twins(folder: Path, warehouse: Warehouse) -> Twins:
    exports.write_first(folder / "exports")
    pair = Twins(folder, folder / "exports", exports.PROPERTIES, warehouse)
    pair.set_var("ga4kit_google_ads", lambda place: [{"customer_id": "4815162342", **place("shop/google_ads")}])
    pair.local.vars["ga4kit_costs"] = {"path": str(folder / "exports" / COPIES)}
    pair.cloud.vars["ga4kit_costs"] = {"region": warehouse.connection.get("location", "US")}
    for project in (pair.local, pair.cloud):
        project.vars |= {"ga4kit_modules": {"user_export": True}, "ga4kit_ad_spend": "own_spend"}
        project.write("seeds/own_spend.csv", _OWN_SPEND)
    return pair


def change_settings(pair: Twins) -> None:
    """Leave the defaults for settings that reach the SQL which those never render."""
    for project in (pair.local, pair.cloud):
        project.write("ga4kit.yml", OTHER_SETTINGS.read_text(encoding="utf-8"))
        generate(project.root)
