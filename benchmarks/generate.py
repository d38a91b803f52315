"""Times `ga4kit generate` in fresh processes, against its targets: python -m benchmarks.generate"""

import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from benchmarks.speed import ga4kit

RUNS = 7
USUAL = """
params: [content_group, {name: score, type: int}]
key_events: [purchase, generate_lead]
event_sets: [ecommerce]
events: [{name: page_view, valid_if: page_location is not null}, sign_up]
sessions: {columns: [{param: content_group}]}
"""


def many_events(count: int) -> str:
    return "events:\n" + "".join(
        f"""\
  - name: event_{number}
    params: [label_{number}, {{name: amount, type: float}}, {{name: step, type: int, column: step_number}}]
    columns: [{{name: device.category, column: device_category}}]
    valid_if: amount > 0
"""
        for number in range(count)
    )


def first_run(config: str, *args: str) -> tuple[float, float]:
    folder = Path(tempfile.mkdtemp())
    (folder / "dbt_project.yml").write_text("name: shop\n")
    (folder / "ga4kit.yml").write_text(config)
    cost = ga4kit(folder, *args)
    shutil.rmtree(folder)
    return cost.seconds, cost.cpu_seconds


def main() -> bool:
    is_met = True
    for label, config, argument, target in [
        ("--help", "", "--help", 0.5),
        ("16 events", USUAL, "generate", 0.5),
        ("500 events", many_events(500), "generate", 2.0),
        ("2,000 events", many_events(2000), "generate", 8.0),
    ]:
        seconds, cpu = map(statistics.median, zip(*(first_run(config, argument) for _ in range(RUNS)), strict=True))
        print(f"{label:13} {seconds:5.2f} s, {cpu:5.2f} s of CPU (target {target} s)")
        is_met &= cpu < target
    return is_met


if __name__ == "__main__":
    sys.exit(not main())
