"""Recall and false alarms of ga4_anomalies, built by dbt, beside AutoARIMA's. docs/anomalies.md has the results."""

import json
import subprocess
import tempfile
from datetime import date, timedelta
from pathlib import Path

import click
import numpy as np

from benchmarks.anomalies.series import CLEAR, DAYS, SCORED_DAYS, Series, make_series
from tests.support.project import Project
from tests.support.rows import event

CALENDAR = [date(2024, 1, 1) + timedelta(day) for day in range(DAYS)]
SENSITIVITIES = ["low", "medium", "high"]


def our_flags(all_series: list[Series], root: Path) -> dict[str, np.ndarray]:
    """By sensitivity, whether each scored day is flagged, series after series."""
    shared = {"table": "planted", "date": "day", "property": "1", "metric": "sum(amount)", "series": ["number"]}
    cases = [shared | {"name": name, "sensitivity": name, "max_series": len(all_series)} for name in SENSITIVITIES]
    project = Project(
        root,
        [event(f"{day}T12:00") for day in CALENDAR],
        config={"anomalies": {"cases": cases}},
        ga4kit_anomaly_models=["planted"],
    )
    # As in an export, a day with nothing has no row.
    lines = [
        f"{number},{day},{value}\n"
        for number, series in enumerate(all_series)
        for day, value in zip(CALENDAR[-len(series.values) :], series.values, strict=True)
        if value
    ]
    project.write("planted.csv", "number,day,amount\n" + "".join(lines))
    project.write("models/planted.sql", f"select * from read_csv('{root}/planted.csv', types = {{'amount': 'double'}})")
    project.succeed("run", "--select", "+ga4_anomalies")
    flagged = set(project.query("select case_name, series, metric_date from ga4_anomalies where is_anomaly"))
    scored = [(str(number), day) for number in range(len(all_series)) for day in CALENDAR[-SCORED_DAYS:]]
    return {name: np.array([(name, *place) in flagged for place in scored]) for name in SENSITIVITIES}


def arima_scores(all_series: list[Series], python: str) -> np.ndarray:
    job = json.dumps({"series": [series.values for series in all_series], "scored_days": SCORED_DAYS})
    command = [python, "-W", "ignore", Path(__file__).with_name("auto_arima.py")]
    done = subprocess.run(command, input=job, stdout=subprocess.PIPE, text=True, check=True)
    return np.nan_to_num(np.concatenate(json.loads(done.stdout)))


@click.command()
@click.option("--seed", default=2, show_default=True, help="The detector was tuned on seed 1 alone.")
@click.option("--series", "count", default=200, show_default=True)
@click.option("--statsforecast-python", help="A Python that has statsforecast. Without it, AutoARIMA is left out.")
def main(seed: int, count: int, statsforecast_python: str | None) -> None:
    all_series = make_series(seed, count)
    planted = np.concatenate([[fault or "" for fault in series.planted[-SCORED_DAYS:]] for series in all_series])
    clear = np.concatenate([series.is_clear[-SCORED_DAYS:] for series in all_series])
    faulty, quiet = planted != "", planted == ""
    click.echo(f"{quiet.sum()} quiet days, {faulty.sum()} planted, {clear.sum()} of them by {CLEAR} deviations or more")

    def report(label: str, flags: np.ndarray) -> None:
        kinds = ", ".join(
            f"{kind} {flags[clear & (planted == kind)].mean():.0%}" for kind in ("spike", "drop", "outage")
        )
        click.echo(
            f"{label:<36} recall {flags[clear].mean():.1%} of clear ({kinds}), {flags[faulty].mean():.1%} of all; "
            f"{flags[quiet].sum()} false alarms ({flags[quiet].mean():.2%})"
        )

    with tempfile.TemporaryDirectory() as root:
        ours = our_flags(all_series, Path(root))
    for name, flags in ours.items():
        report(f"ga4kit, {name}", flags)
    if statsforecast_python:
        scores = arima_scores(all_series, statsforecast_python)
        report("AutoARIMA, 95% interval", scores > 1)
        for label, days in {"clear": clear, "all": faulty}.items():
            widest = np.sort(scores[days])[-ours["medium"][days].sum()]
            report(f"AutoARIMA, medium's recall of {label}", scores >= widest)


if __name__ == "__main__":
    main()
