"""Run one dbt command on both engines, and note what each layer of checks finds."""

from collections import Counter
from dataclasses import dataclass, field

from tests.bigquery.harness import rules
from tests.bigquery.harness.catalog import Step
from tests.bigquery.harness.projects import Twins, table_name
from tests.bigquery.harness.reference import Reference
from tests.bigquery.harness.wasm import GoogleSqlError


@dataclass
class Stage:
    steps: list[Step] = field(default_factory=list, repr=False)
    type_errors: list[str] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)
    reference_faults: list[str] = field(default_factory=list)
    emulator_faults: list[str] = field(default_factory=list)
    row_counts: Counter = field(default_factory=Counter)
    """How many rows of each model were compared."""

    def __add__(self, other: Stage) -> Stage:
        return Stage(**{name: value + getattr(other, name) for name, value in vars(self).items()})


def run(twins: Twins, reference: Reference, *command: str) -> Stage:
    emulator = twins.cloud.warehouse
    twins.upload()
    expected = twins.local.succeed(*command)
    result = twins.cloud.dbt(*command)
    steps = emulator.new_steps()
    stage = Stage(steps, rules.type_errors(steps), rules.refusals(steps))
    outcomes, built = _outcomes(result), set()
    if not result.success:
        failures = [f"{name}: {outcome.message}" for name, outcome in outcomes.items() if outcome.status == "error"]
        stage.emulator_faults += failures or [twins.cloud.log[-3000:]]
    for name, outcome in _outcomes(expected).items():
        if name in outcomes and outcomes[name].status == "success":
            built.add(name)
        elif name in outcomes and outcomes[name].status != "skipped" and outcomes[name].failures != outcome.failures:
            stage.emulator_faults.append(
                f"{name}: {outcomes[name].failures} failures, but {outcome.failures} on DuckDB"
            )
    rows = twins.local_rows(built)
    stage.row_counts.update({name: len(model_rows) for name, model_rows in rows.items()})
    stage.emulator_faults += twins.differences(rows, emulator.table_rows)
    for step in steps:
        try:
            reference.run(step)
        except GoogleSqlError as error:
            stage.reference_faults.append(f"{step.node}: {error}")
    # A model that the analyzer refused has no table, and is reported already.
    tables, models = emulator.catalog.tables, twins.cloud.models()
    rows = {name: model_rows for name, model_rows in rows.items() if table_name(models[name]) in tables}
    stage.reference_faults += twins.differences(rows, lambda table: reference.records(table, tables))
    return stage


def _outcomes(result) -> dict:
    results = getattr(result.result, "results", [])
    return {one.node.name: one for one in results if hasattr(one, "node")}
