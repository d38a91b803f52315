"""Every model of the manifest through the four layers. One project lives through all stages, in order."""

import json

import pytest

from benchmarks.meter import bill
from tests.bigquery import scenario
from tests.bigquery.harness import exports, rules, stage, warehouse
from tests.bigquery.harness.catalog import DML
from tests.bigquery.harness.projects import UNCOMPARED, table_name
from tests.bigquery.harness.reference import Reference
from tests.bigquery.harness.scans import scans

STAGES = ["first_build", "shards_changed", "operations", "settings_changed"]
# Each node that reads a few narrow columns of all history, with its tables. docs/performance.md gives the reasons.
ALL_HISTORY = {
    ("ga4_order_links", "ga4_order_events"),
    ("ga4_refunds", "ga4_refund_inputs"),
    ("ga4_cost_jobs", "ga4_cost_jobs"),
    ("ga4_cost_storage_usage", "ga4_cost_storage_usage"),
    ("ga4_ad_spend_has_usd_rates", "ga4_ads_entity_changes"),
    ("ga4_ad_spend_has_usd_rates", "ga4_ads_stored_stats"),
    ("ga4_ad_spend_has_usd_rates", "ga4_transactions"),
}


@pytest.fixture(scope="module")
def twins(tmp_path_factory):
    folder = tmp_path_factory.mktemp("twins")
    with warehouse.emulator(folder / "emulator") as emulator:
        pair = scenario.twins(folder, emulator)
        pair.upload()
        # Both would spoil a wildcard: the backup is the newest match, and a view fails the query.
        edges = emulator.dataset("edges")
        emulator.client.query(f"""
            create table `{edges}.events_20240330_backup` as select 'junk' as event_timestamp;
            create view `{edges}.events_20240326` as select * from `{edges}.events_20240330`
        """).result()
        grant = {"+grants": {"roles/bigquery.dataViewer": ["group:analysts@example.com"]}}
        pair.cloud.settings["query-comment"] = {"job-label": True}
        pair.cloud.models_config = {
            "ga4kit": {
                "+require_partition_filter": True,
                "core": {"events": {"ga4_stored_events": grant | {"+labels": {"team": "web"}}, "ga4_events": grant}},
            }
        }
        yield pair


@pytest.fixture(scope="module")
def run(twins):
    reference = Reference()
    return lambda *command: stage.run(twins, reference, *command)


@pytest.fixture(scope="module")
def first_build(run):
    return run("build")


@pytest.fixture(scope="module")
def shards_changed(twins, run, first_build):
    exports.write_changes(twins.exports)
    return run("build")


@pytest.fixture(scope="module")
def nothing_changed(twins, shards_changed):
    twins.cloud.build()
    return twins.cloud.warehouse.new_steps()


@pytest.fixture(scope="module")
def operations(run, nothing_changed):
    requests = {
        "ga4kit_forget_user": {"user_id": "leaver"},
        "ga4kit_forget_days": {"first_day": "2024-03-29", "last_day": "2024-03-29", "property_id": "101"},
        "ga4kit_scrub_days": {"first_day": "2024-03-29", "last_day": "2024-03-29", "property_id": "202"},
    }
    commands = [
        ("run-operation", name, "--args", json.dumps(rest | {"dry_run": False})) for name, rest in requests.items()
    ]
    commands += [("show", "--inline", "{{ ga4kit.shard_status() }}", "--limit", "-1"), ("source", "freshness")]
    return sum((run(*command) for command in commands), stage.Stage())


@pytest.fixture(scope="module")
def settings_changed(twins, run, operations):
    """Columns come and go, with the erasures that the operations asked for."""
    scenario.change_settings(twins)
    return run("build")


@pytest.fixture(scope="module", params=STAGES)
def found(request):
    return request.getfixturevalue(request.param)


def none_of(faults):
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


def test_googlesql_accepts_every_statement(found):
    assert rules.statements(found.steps)
    none_of(found.type_errors)


def test_the_reference_evaluator_agrees_with_duckdb(found):
    none_of(found.reference_faults)


def test_dbt_bigquery_agrees_with_duckdb(found):
    none_of(found.emulator_faults)


def test_no_statement_breaks_a_rule_of_bigquery(found):
    none_of(found.refusals)


def test_every_model_is_compared_on_some_rows(first_build, shards_changed, settings_changed, twins):
    stages = (first_build, shards_changed, settings_changed)
    compared = twins.cloud.models().keys() - UNCOMPARED
    none_of(sorted(compared - {name for one in stages for name in +one.row_counts}))


def test_an_incremental_run_prunes_each_scan(shards_changed):
    statements = rules.statements(shards_changed.steps)
    unpruned = {(one.node.split(".")[2], name.rpartition(".")[2]) for one in statements for name in rules.unpruned(one)}
    none_of(sorted(map(str, unpruned ^ ALL_HISTORY)))


def test_an_incremental_run_reads_only_the_shards_that_changed(shards_changed):
    read = [scan.table.name for one in rules.statements(shards_changed.steps) for scan in scans(one)]
    shards = {name.partition(".")[2] for name in read if ".events_" in name}
    assert shards == {"shop.events_20240402", "edges.events_20240330", "edges.events_20240401"}


def test_a_run_with_no_change_reads_no_event_data(nothing_changed, twins):
    models = {table_name(node) for node in twins.cloud.models().values()}
    none_of(rules.type_errors(nothing_changed) + rules.refusals(nothing_changed))
    # Cost monitoring follows jobs, and each run makes some.
    sent = [one for one in rules.statements(nothing_changed) if ".ga4_cost_" not in one.node]
    assert [one.sql for one in sent if one.tree.kind in DML] == []
    paid = {table for one in sent for table, _ in bill.of_statement(one).leaves}
    assert {table for table in paid if table in models or ".events_" in table} == set()


def test_tables_get_their_layout_labels_and_descriptions(first_build, twins):
    client, nodes = twins.cloud.warehouse.client, twins.cloud.models()
    store = client.get_table(table_name(nodes["ga4_stored_events"]))
    assert (store.time_partitioning.field, store.clustering_fields) == ("event_date", ["event_name"])
    assert store.require_partition_filter
    assert store.labels["team"] == "web"
    sessions = client.get_table(table_name(nodes["ga4_sessions"]))
    assert sessions.labels == {"package": "ga4kit"}
    assert sessions.description == nodes["ga4_sessions"].description
    assert next(field for field in sessions.schema if field.name == "session_id").description


def test_grants_reach_tables_and_views(first_build):
    grants = [one.tree for one in rules.statements(first_build.steps) if one.tree.kind == "GrantStmt"]
    granted = {(grant.object_type_list[0].lower(), grant.name_path[0].rpartition(".")[2]) for grant in grants}
    assert granted == {("table", "ga4_stored_events"), ("table", "ga4_stored_events__progress"), ("view", "ga4_events")}


def test_each_job_is_labelled_with_its_node(first_build):
    jobs = [one for one in rules.statements(first_build.steps) if one.node.startswith("model.")]
    assert {one.job["labels"]["node_id"] for one in jobs} == {one.node.replace(".", "_") for one in jobs}
