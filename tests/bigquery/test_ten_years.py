"""BigQuery's limits with 50 properties and ten years of history. The writes are rendered and sent, but not run."""

import re

import pytest

from tests.bigquery import scenario
from tests.bigquery.harness import PRETEND, other_sources, rules, warehouse
from tests.bigquery.harness.catalog import node_of
from tests.support.rows import page_view, write_shard

PROPERTIES = 50
SHARDS = 21
"""Of each property. Together they are more than one query may name."""
# These name each property's tables or rewrite all history. The other modules are written like the core's daily tables.
SELECTION = ("--select", "tag:ga4kit_core", "ga4kit.user_export")
# Gaps make the longest lists of date ranges.
EVERY_OTHER_DAY = "unnest(generate_date_array('2014-03-01', '2024-03-01', interval 2 day)) as day"


@pytest.fixture(scope="module")
def emulator(tmp_path_factory):
    with warehouse.emulator(tmp_path_factory.mktemp("emulator")) as running:
        yield running


@pytest.fixture(scope="module")
def jobs(emulator, tmp_path_factory):
    twins = scenario.twins(tmp_path_factory.mktemp("ten_years"), emulator)
    for day in range(1, SHARDS + 1):
        write_shard(twins.exports / "many" / f"events_202403{day:02}.parquet", [page_view(f"2024-03-{day:02}")])
    project = twins.cloud
    project.models_config = {"ga4kit": {"+sql_header": PRETEND}}
    project.vars["ga4kit_properties"] = [{"id": f"p{number}", **project.source("many")} for number in range(PROPERTIES)]
    other_sources.write_users(twins.exports / "many", "20240301")
    twins.upload()
    project.succeed("run", "--empty", *SELECTION)
    emulator.new_steps()

    # Each table now claims ten years of days, and all of them are out of date.
    for table in emulator.catalog.tables.values():
        if table.name.endswith("__progress") and not table.view_sql:
            names, ones = (", inputs", ", 1") if "inputs" in table.columns else ("", "")
            emulator.rows(f"insert `{table.name}` (day, version{names}) select day, 1{ones} from {EVERY_OTHER_DAY}")
    project.succeed("run", *SELECTION)
    return emulator.new_entries()


def test_the_longest_job_of_each_model_keeps_the_limits(emulator, jobs):
    writes = [job for job in jobs if job.get("is_pretended")]
    longest = {node_of(job): job for job in sorted(writes, key=lambda job: len(job["sql"]))}
    assert "model.ga4kit.ga4_stored_sessions" in longest
    checked = [job for job in jobs if not job.get("is_pretended") or job is longest[node_of(job)]]
    steps = [step for job in checked for step in emulator.catalog.replay(job)]
    assert rules.type_errors(steps) + rules.refusals(steps) == []


def test_no_job_names_too_many_shards(jobs):
    """All properties share one dataset here, so each mention of a shard counts as another table."""
    mentions = [len(re.findall(r"`events_\d{8}`", job.get("sql", ""))) for job in jobs]
    assert sum(mentions) == PROPERTIES * SHARDS
    assert max(mentions) <= rules.TABLES_IN_QUERY
