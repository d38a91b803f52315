"""Put chosen models through all four layers. The arguments go to `dbt build`.

usage: python -m tests.bigquery.check [--again] --select +ga4_sessions
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from tests.bigquery import scenario
from tests.bigquery.harness import exports, stage, warehouse
from tests.bigquery.harness.reference import Reference

_LAYERS = {
    "type_errors": "GoogleSQL's analyzer",
    "refusals": "BigQuery's further rules",
    "emulator_faults": "dbt-bigquery on the emulator, against DuckDB",
    "reference_faults": "GoogleSQL's evaluator, against DuckDB",
}


def _report(found: stage.Stage) -> bool:
    for layer, title in _LAYERS.items():
        faults = getattr(found, layer)
        print(f"{'FAILED' if faults else 'ok':6} {title}", *faults, sep="\n    ", flush=True)
    return not any(getattr(found, layer) for layer in _LAYERS)


def main(arguments: list[str]) -> bool:
    command = ["build", *(argument for argument in arguments if argument != "--again")]
    folder = Path(tempfile.mkdtemp(prefix="ga4kit-bigquery-"))
    with warehouse.emulator(folder / "emulator") as emulator:
        twins, reference = scenario.twins(folder, emulator), Reference()
        passed = _report(stage.run(twins, reference, *command))
        if passed and "--again" in arguments:
            exports.write_changes(twins.exports)
            passed = _report(stage.run(twins, reference, *command))
    if passed:
        shutil.rmtree(folder)
    else:
        print(f"Both projects, and emulator/journal.jsonl with all that dbt sent, are kept in {folder}")
    return passed


if __name__ == "__main__":
    os.environ |= {"DO_NOT_TRACK": "1", "NO_GCE_CHECK": "true"}
    sys.exit(not main(sys.argv[1:]))
