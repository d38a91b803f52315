"""Each layer fails on a model that is sound on DuckDB and faulty on BigQuery."""

import pytest

from tests.bigquery.harness import stage, warehouse
from tests.bigquery.harness.projects import Twins
from tests.bigquery.harness.reference import Reference

MODELS = {
    "sound": "select 1 as x",
    "duckdb_syntax": "select '1'::int as x",
    # DuckDB drops the dot of this capital, and so does the emulator, which runs on DuckDB.
    "other_value": "select lower('İ') as x",
    "other_branch": "select {{ (target.type == 'bigquery') | int }} as x",
    "correlated": "select (select max(x) from {{ ref('sound') }} where x < a.x) as x from {{ ref('sound') }} as a",
}


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    folder = tmp_path_factory.mktemp("planted")
    with warehouse.emulator(folder / "emulator") as emulator:
        twins = Twins(folder, folder / "exports", {}, emulator)
        for name, sql in MODELS.items():
            twins.local.write(f"models/{name}.sql", sql)
            twins.cloud.write(f"models/{name}.sql", sql)
        return stage.run(twins, Reference(), "build", "--select", "package:shop")


@pytest.mark.parametrize(
    ("layer", "models"),
    [
        ("type_errors", {"duckdb_syntax"}),
        ("reference_faults", {"other_value", "other_branch"}),
        ("emulator_faults", {"other_branch"}),
        ("refusals", {"correlated"}),
    ],
)
def test_a_layer_names_the_faulty_models(found, layer, models):
    assert {fault.partition(":")[0].removeprefix("model.shop.") for fault in getattr(found, layer)} == models
