"""Runs the simulation in sql/ and puts its files in place."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from datetime import UTC, date, datetime, timedelta
from functools import partial
from pathlib import Path

import duckdb

from ga4kit import export_schema
from ga4kit.atomic_files import update_files
from ga4kit.errors import UserError
from ga4kit.shard_files import PARQUET, literal_path, workspace

ADS_FOLDER = "google_ads"
ADS_CUSTOMER_ID = 4815162342
_MARK = "ga4kit_sample"
_MARKED_PARQUET = f"{PARQUET}, kv_metadata {{{_MARK}: 'synthetic'}}"
_SESSIONS_PER_BATCH = 10_000
# Under DuckDB's limit of open partitions, past which it would split a day into several files.
_MOST_DAYS_PER_BATCH = 90
# One query keeps little more than one core busy.
_BATCHES_AT_ONCE = 3


@dataclass(frozen=True)
class Summary:
    """What truly happened in the shop, to hold a pipeline's results against."""

    first_day: date
    last_day: date
    events: int
    duplicate_rows: int  # exported on top of `events`
    sessions: int  # those with ids
    hidden_sessions: int  # those seen only as cookieless pings
    orders: int  # cookieless ones included, repeats not
    revenue_usd: float
    refunded_usd: float


@dataclass(frozen=True)
class _Shop:
    """The variables that the SQL reads."""

    first_day: date
    days: int
    sessions: int
    seed: int
    customer_id: int = ADS_CUSTOMER_ID


def write_sample(
    folder: Path | str,
    days: int = 60,
    sessions: int = 500,
    seed: int = 1,
    end_date: date | None = None,
    on_days_written: Callable[[int], None] = lambda days: None,
) -> Summary:
    """Write `days` daily shards of about `sessions` sessions each. An earlier sample in `folder` is replaced."""
    folder = Path(folder)
    last_day = end_date or datetime.now(UTC).date() - timedelta(days=1)
    if days < 1 or sessions < 1 or (last_day - date(2000, 1, 1)).days < days - 1:
        raise UserError("A sample needs at least one day and one session a day, and must start in 2000 or later.")
    first_day = last_day - timedelta(days=days - 1)

    with workspace(folder) as (connection, scratch):
        earlier_files = _earlier_sample(connection, folder)
        shop = _Shop(first_day, days, sessions, seed)
        _set(connection, **asdict(shop))
        for script in ("chance", "audience", "catalog", "journey", "records", "visits", "google_ads"):
            connection.execute(_sql(script))

        totals: Counter[str] = Counter()
        batch_days = min(max(_SESSIONS_PER_BATCH // sessions, 1), _MOST_DAYS_PER_BATCH)
        batches = [range(start, min(start + batch_days, days)) for start in range(0, days, batch_days)]
        with ThreadPoolExecutor(_BATCHES_AT_ONCE) as pool:
            written = pool.map(partial(_write_batch, connection, shop, scratch), batches)
            for batch, batch_totals in zip(batches, written, strict=True):
                totals.update(batch_totals)
                on_days_written(len(batch))

        files = {folder / f"events_{file.parent.name[-8:]}.parquet": file for file in scratch.glob("batch_*/*/*")}
        files |= {folder / ADS_FOLDER / file.name: file for file in _write_google_ads(connection, scratch)}
        with update_files() as update:
            for target, file in files.items():
                update.move_file(file, target)
            for file in earlier_files - files.keys():
                update.remove_file(file)

    revenue_usd, refunded_usd = totals.pop("revenue_cents") / 100, totals.pop("refunded_cents") / 100
    return Summary(first_day, last_day, revenue_usd=revenue_usd, refunded_usd=refunded_usd, **totals)


def _earlier_sample(connection: duckdb.DuckDBPyConnection, folder: Path) -> set[Path]:
    files = {*folder.glob("events_*"), *folder.glob(f"{ADS_FOLDER}/[!.]*")}
    for file in sorted(files):
        if not _is_marked(connection, file):
            raise UserError(
                f"{file} was not written by `ga4kit sample`, and synthetic data must not mix with it. "
                "Name a new or empty folder."
            )
    return files


def _is_marked(connection: duckdb.DuckDBPyConnection, file: Path) -> bool:
    try:
        keys = connection.execute("select key from parquet_kv_metadata(?)", [literal_path(file)]).fetchall()
    except duckdb.Error:
        return False
    return (_MARK.encode(),) in keys


def _write_batch(database: duckdb.DuckDBPyConnection, shop: _Shop, scratch: Path, days: range) -> dict[str, int]:
    target = scratch / f"batch_{days[0]}"
    options = f"{_MARKED_PARQUET}, partition_by event_date, write_partition_columns"
    if len(days) == 1:  # Splitting rows by day takes as long as writing them.
        target, options = target / f"{shop.first_day + timedelta(days[0]):%Y%m%d}" / "day.parquet", _MARKED_PARQUET
        target.parent.mkdir(parents=True)
    with database.cursor() as connection:
        connection.execute("set enable_progress_bar = false")
        _set(connection, **asdict(shop), from_day=days[0], to_day=days[-1])
        connection.execute(_sql("hits"))
        connection.execute(f"copy ({_export_rows(connection)}) to ? ({options})", [str(target)])
        totals = connection.sql(_sql("totals"))
        return dict(zip(totals.columns, totals.fetchall()[0], strict=True))


def _export_rows(connection: duckdb.DuckDBPyConnection) -> str:
    rows = _sql("export_rows")
    filled = connection.sql(rows).columns
    # A cast matches a record's fields by name, so the simulation spells out only those that it fills.
    columns = ", ".join(
        f"cast({name if name in filled else 'null'} as {type_}) as {name}"
        for name, type_ in export_schema.duckdb_columns().items()
    )
    return f"select {columns} from ({rows})"


def _write_google_ads(connection: duckdb.DuckDBPyConnection, target: Path) -> list[Path]:
    files = []
    for (view,) in connection.sql("select view_name from duckdb_views() where schema_name = 'ads'").fetchall():
        files.append(target / f"ads_{view}_{ADS_CUSTOMER_ID}.parquet")
        connection.execute(
            f"""copy (
                select * exclude (day), date_of(day) as _DATA_DATE, date_of(getvariable('days') - 1) as _LATEST_DATE
                from ads.{view}
            ) to ? ({_MARKED_PARQUET})""",
            [str(files[-1])],
        )
    return files


def _set(connection: duckdb.DuckDBPyConnection, **variables: int | date) -> None:
    for name, value in variables.items():
        connection.execute(f"set variable {name} = ?", [value])


def _sql(name: str) -> str:
    return (Path(__file__).parent / "sql" / f"{name}.sql").read_text(encoding="utf-8")
