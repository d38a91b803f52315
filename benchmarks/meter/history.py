"""A long history from four whole shards.

The emulator builds thin days before them, so that a run plans as it would on a month of data. The meter then gives
each day of the past the sizes of a whole one.
"""

from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import duckdb

from benchmarks.meter.bill import Sizer, Sizes
from tests.bigquery.harness.catalog import Statement, Table, resolve

WHOLE_DAYS = 4
THIN_DAYS = 35
_THINNING = 200
_MICROS_IN_DAY = 86_400_000_000


def day_of(shard: Path) -> date:
    return date.fromisoformat(shard.stem[-8:])


def write_thin_days(shard: Path, folder: Path) -> list[Path]:
    """Move a different one in 200 of the shard's users to each of the days before it."""
    paths = []
    for back in range(1, THIN_DAYS + 1):
        day = f"{day_of(shard) - timedelta(back):%Y%m%d}"
        paths.append(folder / f"events_{day}.parquet")
        duckdb.read_parquet(str(shard)).filter(f"md5_number_lower(user_pseudo_id) % {_THINNING} = {back}").project(f"""
            * replace (
                '{day}' as event_date,
                event_timestamp - {back * _MICROS_IN_DAY} as event_timestamp,
                reverse(user_pseudo_id) as user_pseudo_id
            )
        """).write_parquet(str(paths[-1]))
    return paths


def write_without_late_events(shard: Path, folder: Path) -> Path:
    """The shard as first exported, lacking one event in 50."""
    early = duckdb.read_parquet(str(shard)).filter("md5_number_lower(event_timestamp::varchar) % 50 != 0")
    early.write_parquet(str(folder / shard.name))
    return folder / shard.name


def sizer(days: int, first_whole: date, dataset: str) -> Sizer:
    """Sizes in `dataset` as if `days` days came before the third whole one."""
    # On the first whole day every user is new, so the second is the typical one.
    typical = (first_whole + timedelta(1)).isoformat()
    past = [(first_whole - timedelta(back)).isoformat() for back in range(1, days - 1)]

    def sizes(table: Table) -> Sizes:
        # The state of the checks has one row per test, whatever the history.
        if not table.name.startswith(f"{dataset}.") or table.name.endswith("__checks"):
            return table.sizes
        whole = {day: leaves for day, leaves in table.sizes.items() if not "2000" < day < first_whole.isoformat()}
        if "" in whole:  # Rows with no date are taken to grow with the events.
            whole[""] = {leaf: size * days // 2 for leaf, size in whole[""].items()}
        return dict.fromkeys(past, table.sizes.get(typical, {})) | whole

    return sizes


def reaching_back(statement: Statement, first_built: date) -> Statement:
    """A run that rewrites the first day built here would rewrite all of a longer history too."""
    sql = statement.sql.replace(f"between date '{first_built}'", "between date '2000-01-01'")
    return statement if sql == statement.sql else replace(statement, sql=sql, tree=resolve(sql, statement.tables))
