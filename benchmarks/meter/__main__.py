"""Print the modelled bill of a day's run, as Markdown. usage: python -m benchmarks.meter --help"""

import gc
import os
import tempfile
from pathlib import Path

import click

from benchmarks.meter import bill, history
from benchmarks.meter.scenarios import NEW, REEXPORTED, UNCHANGED, Readings, sample_shards, shop_shards, take_readings

_HISTORIES = (30, 100, 365, 1000)


def _table(title: str, header: list[str], rows: list[list[str]]) -> None:
    click.echo(f"\n## {title}\n")
    for row in (header, ["---"] * len(header), *rows):
        click.echo(f"| {' | '.join(row)} |")


def _figures(charge: bill.Bill, unit: int) -> list[str]:
    sizes = [f"{charge.processed:,}", f"{charge.processed / unit:.3f}", f"{charge.billed / bill.MIB:,.0f}"]
    return [*sizes, f"{charge.billed / unit:.1f}", str(len(charge.jobs))]


_FIGURES = ["Bytes", "R", "MiB with minimums", "R with minimums", "Jobs"]


def _summary(readings: Readings) -> None:
    scopes = {"Core": (True, False), "Core and its tests": (True, True), "Everything": (False, True)}
    rows = []
    for scope, choice in scopes.items():
        for run in readings.runs:
            totals = [bill.total(readings.bills(run, days, *choice)) for days in _HISTORIES]
            unit = readings.runs[run].shard_bytes
            ratios = [f"{total.processed / unit:.3f}" for total in totals]
            rows.append([f"{scope}, {run}", *ratios, f"{totals[0].billed / bill.MIB:,.0f}", str(len(totals[0].jobs))])
    header = ["Run", *(f"R after {days:,} days" for days in _HISTORIES), "MiB with minimums, 30 days", "Jobs"]
    _table(f"Modelled bill, with R = {readings.runs[NEW].shard_bytes:,} bytes", header, rows)


def _details(title: str, bills: dict[str, bill.Bill], unit: int, leaves: int) -> None:
    rows = []
    for name, charge in sorted(bills.items(), key=lambda pair: -pair[1].processed):
        if not charge.billed:
            continue
        rows.append([name.split(".")[2] if "." in name else name or "(dbt)", *_figures(charge, unit)])
        for (table, leaf), size in charge.leaves.most_common(leaves):
            if size > unit / 1000:
                rows.append([f"- {table.rpartition('.')[2]}: {leaf}", f"{size:,}", f"{size / unit:.3f}", "", "", ""])
    _table(title, ["Node", *_FIGURES], rows)


@click.command()
@click.argument("shards", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--shop", is_flag=True, help="Take the shards from `ga4kit sample`.")
@click.option("--select", help="Build only this dbt selection, such as tag:ga4kit_core.")
@click.option("--leaves", default=0, help="List each node's dearest leaf columns, up to this many.")
@click.option("--days", default=365, show_default=True, help="Days of history in the tables per node.")
def main(shards: tuple[Path, ...], shop: bool, select: str | None, leaves: int, days: int) -> None:
    """SHARDS are four daily Parquet shards in a row.

    By default they are 9 to 12 November 2020 of Google's public sample, in $GA4KIT_TEST_DATA/ecommerce-sample.
    """
    os.environ |= {"DO_NOT_TRACK": "1", "NO_GCE_CHECK": "true"}
    gc.set_threshold(200_000, 50, 50)
    real_data = Path(os.environ.get("GA4KIT_TEST_DATA", ""))
    with tempfile.TemporaryDirectory() as folder:
        chosen = shop_shards(Path(folder) / "shop") if shop else sorted(shards) or sample_shards(real_data)
        if len(chosen) != history.WHOLE_DAYS or not all(path.exists() for path in chosen):
            raise click.UsageError("Name four daily shards in a row, set GA4KIT_TEST_DATA, or pass --shop.")
        readings = take_readings(chosen, Path(folder), selection=("--select", select) if select else ())
    _summary(readings)
    for run in (NEW, REEXPORTED, UNCHANGED):
        _details(f"Per node, {run}, {days} days", readings.bills(run, days), readings.runs[run].shard_bytes, leaves)
    _details(
        f"Reading one day, {days} days", readings.reading_one_day(days), readings.runs[REEXPORTED].shard_bytes, leaves
    )


main()
