"""What protects the store, through the four layers. One small project lives through all stages, in order."""

from datetime import date

import pytest
from google.cloud import bigquery

from tests.bigquery.harness import rules, stage, warehouse
from tests.bigquery.harness.projects import OUTPUT, Twins
from tests.bigquery.harness.reference import Reference
from tests.support.project import NO_MODULES
from tests.support.rows import event, write_shard

SELECT = ("--select", "+ga4_reconciliation", "ga4_loads")
KEY = "projects/p/locations/us/keyRings/r/cryptoKeys/k"
TAG = "projects/p/locations/us/taxonomies/1/policyTags/2"
SCHEMA = {
    "event_date": "string",
    "event_timestamp": "int",
    "event_name": "string",
    "event_params": [{"key": "string", "value": {"int_value": "int"}}],
    "user_id": "string",
    "user_pseudo_id": "string",
}


def write_day(twins, day, visitors, schema=SCHEMA):
    rows = [event(f"2024-03-{day:02} 10:00", user=device, user_id=user_id) for device, user_id in visitors]
    rows = [{name: row[name] for name in schema} for row in rows]
    write_shard(twins.exports / "shop" / f"events_202403{day:02}.parquet", rows, schema)


def configure(twins, score_type=None, **options):
    for project in (twins.local, twins.cloud):
        project.configure({"params": [{"name": "score", "type": score_type}] if score_type else []})
        project.models_config.setdefault("ga4kit", {}).update(options)


def get_table(twins, name, dataset=OUTPUT):
    return twins.cloud.warehouse.client.get_table(f"{twins.cloud.warehouse.dataset(dataset)}.{name}")


def set_tag(twins, name, column):
    table = get_table(twins, name)
    fields = [
        field.to_api_repr() | ({"policyTags": {"names": [TAG]}} if field.name == column else {})
        for field in table.schema
    ]
    table.schema = fields
    twins.cloud.warehouse.client.update_table(table, ["schema"])


def list_tagged_columns(twins, name):
    return [field.name for field in get_table(twins, name).schema if field.policy_tags and field.policy_tags.names]


def list_visitors(twins, dataset=OUTPUT):
    rows = twins.cloud.warehouse.table_rows(f"{twins.cloud.warehouse.dataset(dataset)}.ga4_stored_events")
    return sorted(
        (row["event_date"].day, row["user_pseudo_id"], row["user_id"]) for row in rows if not row["is_erased"]
    )


@pytest.fixture(scope="module")
def twins(tmp_path_factory):
    directory = tmp_path_factory.mktemp("operator")
    with warehouse.emulator(directory / "emulator") as emulator:
        dataset = bigquery.Dataset(emulator.dataset(OUTPUT))
        dataset.default_table_expiration_ms = dataset.default_partition_expiration_ms = 60 * 86_400_000
        emulator.client.create_dataset(dataset)
        pair = Twins(directory, directory / "exports", {"shop": {"id": "1"}}, emulator)
        for project in (pair.local, pair.cloud):
            project.vars["ga4kit_modules"] = NO_MODULES
        pair.cloud.models_config = {
            "ga4kit": {
                "+kms_key_name": KEY,
                "+grants": {"roles/bigquery.dataViewer": ["group:analysts@example.com"]},
                "+grant_access_to": [{"project": warehouse.PROJECT, "dataset": "shop"}],
            }
        }
        write_day(pair, 1, [("laptop", "ann"), ("laptop", "bo"), ("tablet", None), ("phone", None), ("phone", None)])
        write_day(pair, 2, [("phone", None)])
        yield pair


@pytest.fixture(scope="module")
def run(twins):
    reference = Reference()

    def run_on_both_engines(*command):
        found = stage.run(twins, reference, *command)
        assert found.type_errors + found.refusals + found.emulator_faults + found.reference_faults == []
        return rules.statements(found.steps)

    return run_on_both_engines


@pytest.fixture(scope="module")
def first_statements(twins, run):
    configure(twins, "int")
    return run("build", *SELECT)


def test_no_table_inherits_the_datasets_expiration(twins, first_statements):
    client = twins.cloud.warehouse.client
    tables = [client.get_table(item) for item in client.list_tables(OUTPUT) if item.table_type == "TABLE"]
    assert {"ga4_stored_events__progress", "ga4_stored_events__checks"} < {table.table_id for table in tables}
    assert [table.table_id for table in tables if table.expires] == []
    assert (
        twins.cloud.warehouse.catalog.tables[f"{warehouse.PROJECT}.{OUTPUT}.ga4_stored_events"].options[
            "partition_expiration_days"
        ]
        is None
    )


def test_keys_grants_and_authorized_views_reach_every_relation(twins, first_statements):
    created = [one for one in first_statements if one.tree.kind == "CreateTableAsSelectStmt"]
    assert [one.target for one in created if KEY not in one.sql] == []
    granted = {one.tree.name_path[0].rpartition(".")[2] for one in first_statements if one.tree.kind == "GrantStmt"}
    assert {"ga4_loads", "ga4_stored_events__progress"} < granted
    entries = twins.cloud.warehouse.client.get_dataset("shop").access_entries
    assert {entry.entity_id["tableId"] for entry in entries if entry.entity_type == "view"} == {
        "ga4_classified_events",
        "ga4_loads",
    }


def test_policy_tags_and_the_table_survive_a_change_of_columns(twins, run, first_statements):
    set_tag(twins, "ga4_stored_events", "score")
    set_tag(twins, "ga4_reconciliation", "property_id")
    (twins.exports / "shop" / "events_20240301.parquet").unlink()
    configure(twins, "string", **{"+labels": {"team": "web"}})
    statements = run("run", *SELECT)
    assert list_tagged_columns(twins, "ga4_stored_events") == ["score"]
    assert list_tagged_columns(twins, "ga4_reconciliation") == ["property_id"]
    assert [one.sql for one in statements if "rename to" in one.sql] == []


def test_a_new_layout_needs_confirmation_and_keeps_policy_tags(twins, run, first_statements):
    configure(twins, "string", core={"events": {"ga4_reconciliation": {"+cluster_by": ["export_kind"]}}})
    assert "removes row access policies" in twins.cloud.fail("run", "--select", "ga4_reconciliation")
    run("run", "--select", "ga4_reconciliation", "--vars", "{ga4kit_recreate_tables: [ga4_reconciliation]}")
    table = get_table(twins, "ga4_reconciliation")
    assert (table.clustering_fields, table.expires) == (["export_kind"], None)
    assert list_tagged_columns(twins, "ga4_reconciliation") == ["property_id"]


EXPECTED_VISITORS = [(1, "laptop", "bo"), (1, "phone", None), (1, "phone", None), (2, "phone", None)]


def test_bad_shards_block_only_themselves_while_an_erasure_finds_a_new_device(twins, run, first_statements):
    emulator = twins.cloud.warehouse
    store = f"{emulator.dataset(OUTPUT)}.ga4_stored_events"
    emulator.rows(f"create table `{emulator.dataset('shop')}.backup` as select * from `{store}`")
    run("run-operation", "ga4kit_forget_user", "--args", "{user_id: ann, dry_run: false}")
    write_day(twins, 2, [])
    write_day(twins, 3, [("tablet", "ann")])
    write_day(twins, 4, [("phone", None)], {"user_id": "string"})
    run("run", "--select", "ga4_stored_events")
    assert "`events_20240302` has 0 rows, where 1 are stored" in twins.cloud.log
    assert "`events_20240304` is no GA4 export" in twins.cloud.log
    assert list_visitors(twins) == EXPECTED_VISITORS


def test_a_restored_day_is_erased_again(twins, run, first_statements):
    emulator = twins.cloud.warehouse
    store, day = f"`{emulator.dataset(OUTPUT)}.ga4_stored_events`", f"event_date = '{date(2024, 3, 1)}'"
    emulator.rows(
        f"delete from {store} where {day}; insert {store} select * from `{emulator.dataset('shop')}.backup` where {day}"
    )
    assert (1, "laptop", "ann") in list_visitors(twins)
    run("run", "--select", "ga4_stored_events")
    assert list_visitors(twins) == EXPECTED_VISITORS


def test_a_property_is_renamed_and_the_store_is_moved(twins, run, first_statements):
    twins.set_var("ga4kit_properties", lambda locate: [{"id": "2", **locate("shop")}])
    assert "is stored as property 1" in twins.cloud.fail("run", "--select", "ga4_stored_events")
    run("run-operation", "ga4kit_rename_property", "--args", "{from_id: 1, to_id: 2, dry_run: false}")

    configure(twins, "string", **{"+schema": "moved"})
    assert "ga4kit_move_store" in twins.cloud.fail("run", "--select", "ga4_stored_events")
    run("run-operation", "ga4kit_move_store", "--args", "{dry_run: false}")
    run("run", "--select", "ga4_stored_events", "--vars", "{ga4kit_reprocess_start: 2024-03-03}")
    assert list_visitors(twins, f"{OUTPUT}_moved") == EXPECTED_VISITORS
    assert list(twins.cloud.warehouse.client.list_tables(OUTPUT)) == []
