"""The worked example through the four layers."""

import shutil

import pytest

from ga4kit import package
from ga4kit.generate import generate
from tests.bigquery import scenario
from tests.bigquery.harness import rules, stage, warehouse
from tests.bigquery.harness.projects import table_name
from tests.bigquery.harness.reference import Reference


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("example")
    with warehouse.emulator(folder / "emulator") as emulator:
        twins = scenario.twins(folder, emulator)
        for project in (twins.local, twins.cloud):
            shutil.copytree(package.ROOT / "examples" / "shop", project.root, dirs_exist_ok=True)
            project.write_project_file()
            generate(project.root)
        yield twins.cloud, stage.run(twins, Reference(), "build")


def test_every_layer_accepts_it_and_agrees_with_duckdb(built):
    _, found = built
    if faults := found.type_errors + found.refusals + found.emulator_faults + found.reference_faults:
        pytest.fail("\n".join(faults), pytrace=False)
    assert {"ga4_event_page_view", "ga4_event_page_view_errors", "ga4_event_purchase", "product_views"} <= set(
        +found.row_counts
    )


def test_event_tables_get_their_options(built):
    cloud, found = built
    purchases, views = (
        cloud.warehouse.client.get_table(table_name(cloud.models()[name]))
        for name in ("ga4_event_purchase", "product_views")
    )
    assert (purchases.time_partitioning.field, purchases.clustering_fields) == ("event_date", ["currency"])
    assert purchases.require_partition_filter
    assert (views.time_partitioning.field, views.time_partitioning.type_) == ("date", "MONTH")
    sent = " ".join(one.sql for one in rules.statements(found.steps) if one.node.endswith(".ga4_event_purchase"))
    assert "partition_expiration_days = 3650" in sent
    assert "friendly_name = 'Purchases'" in sent
