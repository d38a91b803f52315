"""The same scenario on real BigQuery. It costs money, so it runs only if GA4KIT_LIVE_PROJECT names a project.

It uses Application Default Credentials, and creates and deletes datasets whose names start with ga4kit_test_.
"""

import os
import uuid
from collections import Counter

import pytest
from google.cloud import bigquery

from benchmarks.meter import bill
from tests.bigquery import scenario
from tests.bigquery.harness import exports, rules, warehouse
from tests.bigquery.harness.catalog import node_of
from tests.bigquery.harness.projects import OUTPUT

PROJECT = os.environ.get("GA4KIT_LIVE_PROJECT")
LOCATION = os.environ.get("GA4KIT_LIVE_LOCATION", "US")

pytestmark = pytest.mark.skipif(not PROJECT, reason="GA4KIT_LIVE_PROJECT names no project")


@pytest.fixture
def live():
    client = bigquery.Client(PROJECT, location=LOCATION)
    connection = {"method": "oauth", "database": PROJECT, "location": LOCATION, "maximum_bytes_billed": 2**31}
    real = warehouse.Warehouse(client, connection, prefix=f"ga4kit_test_{uuid.uuid4().hex[:8]}_")
    try:
        yield real
    finally:
        for dataset in client.list_datasets():
            if dataset.dataset_id.startswith(real.prefix):
                client.delete_dataset(dataset, delete_contents=True)


def real_bills(live, seen: set[str]) -> tuple[Counter, Counter]:
    """Bytes processed and billed by each dbt node, in the jobs not seen before. A script includes its statements."""
    processed, billed = Counter(), Counter()
    since = live.client.get_dataset(live.dataset(OUTPUT)).created
    for job in live.client.list_jobs(min_creation_time=since):
        if job.job_type == "query" and not job.parent_job_id and job.job_id not in seen and live.prefix in job.query:
            seen.add(job.job_id)
            processed[node_of({"sql": job.query})] += job.total_bytes_processed or 0
            billed[node_of({"sql": job.query})] += job.total_bytes_billed or 0
    return processed, billed


def test_bigquery_agrees_with_duckdb(live, tmp_path, capsys):
    with warehouse.emulator(tmp_path / "emulator") as emulator:
        real, modelled = scenario.twins(tmp_path / "real", live), scenario.twins(tmp_path / "modelled", emulator)
        seen, faults = set(), []
        changes = {
            "First build": lambda twins: None,
            "Shards changed": lambda twins: exports.write_changes(twins.exports),
            "Nothing changed": lambda twins: None,
            "Settings changed": scenario.change_settings,
        }
        for title, change in changes.items():
            for twins in (real, modelled):
                change(twins)
                twins.upload()
                twins.cloud.build()
            real.local.build()
            processed, billed = real_bills(live, seen)
            lines = [f"\n{title}", f"{'':48}{'processed':>14}{'modelled':>14}{'billed':>14}{'modelled':>14}"]
            for node, model in bill.by_node(rules.statements(emulator.new_steps())).items():
                figures = (processed[node], model.processed, billed[node], model.billed)
                lines += [f"{node.split('.')[2]:48}" + "".join(f"{size:14,}" for size in figures)] if node else []
            with capsys.disabled():
                print(*lines, sep="\n")
            expected = real.local_rows(
                {name for name, node in real.cloud.models().items() if not node.config.meta.get("is_audit")}
            )
            faults += [f"{title}, {fault}" for fault in real.differences(expected, live.table_rows)]
    assert faults == []
