"""Times ga4kit on DuckDB against what DuckDB and dbt need anyway: python -m benchmarks.speed [PART...]"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import click
import duckdb
import yaml

from benchmarks.shapes import SHAPES, Vars, as_properties

EVENTS_PER_SESSION = 11.04
LAST_DAY = date(2026, 6, 30)
CORE = ("--select", "tag:ga4kit_core")
COPY = (
    "import duckdb, sys; duckdb.connect('floor.duckdb')"
    ".execute('create table t as select * from read_parquet(?)', [sys.argv[1:]]).close()"
)


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    gigabytes: float


def measure(folder: Path, *args: object) -> Cost:
    """Run Python with these arguments in a process of its own."""
    started = time.perf_counter()
    with tempfile.TemporaryFile() as output:
        command = [sys.executable, "-W", "ignore", *map(str, args)]
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            output.seek(0)
            raise click.ClickException(output.read().decode()[-3000:])
    return Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1e6)


def ga4kit(folder: Path, *args: object) -> Cost:
    return measure(folder, "-m", "ga4kit", *args)


def dbt(folder: Path, *args: object) -> Cost:
    return measure(folder, "-m", "dbt.cli.main", *args)


def report(what: str, cost: Cost, against: Cost | None = None) -> None:
    ratio = f"{cost.seconds / against.seconds:.2f}" if against else ""
    click.echo(f"| {what} | {cost.seconds:.1f} | {cost.cpu_seconds:.1f} | {cost.gigabytes:.2f} | {ratio} |")


def report_modules(root: Path) -> None:
    """The last build's seconds in each module, tests included."""
    results, manifest = (
        json.loads((root / "target" / name).read_bytes()) for name in ("run_results.json", "manifest.json")
    )
    seconds = Counter()
    for result in results["results"]:
        node = manifest["nodes"][result["unique_id"]]
        folder, _, rest = node["original_file_path"].partition("/")
        seconds[rest.partition("/")[0] if folder == "models" else "core"] += result["execution_time"]
    for module, total in seconds.most_common():
        click.echo(f"| - {module} | {total:.1f} | | | |")


def sample(root: Path, days: int, sessions: int) -> Cost:
    return ga4kit(root, "sample", "export", "--days", days, "--sessions", sessions, "--end-date", LAST_DAY)


def start_project(root: Path, variables: Vars | None = None) -> None:
    """A project over the folder `export`, with dbt's parse cached."""
    ga4kit(root, "init", ".", "--export", "export")
    settings = yaml.safe_load((root / "dbt_project.yml").read_bytes())
    settings["vars"] |= variables or {}
    (root / "dbt_project.yml").write_text(yaml.safe_dump(settings), encoding="utf-8")
    dbt(root, "parse")


def first_builds(root: Path, properties: int = 1) -> None:
    start_project(root, as_properties(root, properties))
    shards = [f"{root}/export{number}/events_*.parquet" for number in range(properties)]
    ((events,),) = duckdb.sql("select count(*) from read_parquet(?)", params=[shards]).fetchall()
    floor = measure(root, "-c", COPY, *shards)
    (root / "floor.duckdb").unlink()
    report(f"Floor: copy {events:,} events", floor)
    report("First build of the core", dbt(root, "build", *CORE), floor)
    (root / "ga4.duckdb").unlink()
    report("First build of everything", dbt(root, "build"), floor)
    report_modules(root)
    parse = dbt(root, "parse")
    report("dbt parse", parse)
    unchanged = dbt(root, "build")
    nodes = len(json.loads((root / "target" / "run_results.json").read_bytes())["results"])
    report(f"dbt build of {nodes} nodes, nothing changed", unchanged, parse)
    for command in ("status", "discover", "dashboard", "generate", "--help"):
        report(f"ga4kit {command}", ga4kit(root, command))


def large(root: Path, events: int) -> None:
    report("ga4kit sample", sample(root, 60, round(events / 60 / EVENTS_PER_SESSION)))
    first_builds(root)


def tripled(root: Path, events: int) -> None:
    """The export of `large` as three properties."""
    sample(root, 60, round(events / 60 / EVENTS_PER_SESSION))
    start_project(root, as_properties(root, 3))
    report(f"First build of everything, {3 * events:,} events", dbt(root, "build"))


def link_real_export(root: Path) -> bool:
    if data := os.environ.get("GA4KIT_TEST_DATA"):
        (root / "export").symlink_to(Path(data).resolve() / "ecommerce-sample")
    return bool(data)


def real(root: Path, _events: int) -> None:
    if link_real_export(root):
        first_builds(root)
        report("ga4kit import", ga4kit(root, "import", "export", "--to", "imported"))


def real_tenfold(root: Path, _events: int) -> None:
    """The public sample as ten properties."""
    if link_real_export(root):
        first_builds(root, properties=10)


def history(root: Path, _events: int) -> None:
    shorter = None
    for days in (100, 1000):
        project = root / str(days)
        project.mkdir()
        sample(project, days + 1, 100)
        newest = project / "export" / f"events_{LAST_DAY:%Y%m%d}.parquet"
        shutil.move(newest, root)
        start_project(project)
        dbt(project, "build")
        shutil.move(root / newest.name, newest)
        cost = dbt(project, "build")
        report(f"One new day after {days:,}", cost, shorter)
        shorter = cost


def shapes(root: Path, _events: int) -> None:
    """Each shape at two sizes: work that is quadratic would take four times as long at the larger."""
    for name, (write, size) in SHAPES.items():
        smaller = None
        for count in (size // 2, size):
            project = root / f"{write.__name__}_{count}"
            start_project(project, write(project, count))
            cost = dbt(project, "build")
            report(name.format(count), cost, smaller)
            smaller = cost


def demo(root: Path, _events: int) -> None:
    report("ga4kit demo", ga4kit(root, "demo"))


PARTS: dict[str, Callable[[Path, int], None]] = {
    part.__name__: part for part in (real, real_tenfold, large, tripled, history, shapes, demo)
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--events", default=10_000_000, show_default=True, help="The size of the part `large`.")
def main(parts: tuple[str, ...], events: int) -> None:
    os.environ["DO_NOT_TRACK"] = "1"
    for part in parts or PARTS:
        click.echo(f"\n| {part} | Seconds | CPU seconds | Peak GB | Ratio |\n|---|---|---|---|---|")
        with tempfile.TemporaryDirectory() as folder:
            PARTS[part](Path(folder), events)


if __name__ == "__main__":
    main()
