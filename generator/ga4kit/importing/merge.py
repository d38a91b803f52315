"""Joins the rows that several sources hold for one shard."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import duckdb

from ga4kit.importing.conflicts import validate_no_conflict
from ga4kit.shard_files import PARQUET, literal_path

type Mode = Literal["merge", "replace", "append"]

_FILES = "read_parquet($files, union_by_name = true, hive_partitioning = false)"

# Only the digests are sorted, as the rows are wide. Source 0 is the existing shard.
_CREATE_DIGESTS = f"""
create or replace table digests as
select
    file_index::bigint * 4294967296 + file_row_number as position,
    $sources[file_index::bigint + 1] as source_no,
    event_timestamp,
    -- With the timestamp beside it, a hash only has to tell apart the rows of one microsecond.
    event_timestamp::hugeint * 18446744073709551616 + hash(struct_pack(*columns(*))) as digest,
    hash(event_name) as name_hash,
    hash(event_name, user_pseudo_id, stream_id) as series_hash,
    batch_event_index
from {_FILES}
"""

# A row is kept as often as the one source with most copies of it has it: copies within a source are
# GA4's duplicates, and copies across sources are overlap.
_CHOOSE_ROWS = """
create or replace table chosen as
with copies as (
    select *, row_number() over (partition by source_no, digest order by position) as copy_no
    from digests
)

select min(position) as position, bool_or(source_no = 0) as is_old, bool_or(source_no > 0) as is_new
from copies
group by digest, copy_no
"""


@dataclass(frozen=True)
class MergeResult:
    file: Path | None  # None if the shard is unchanged.
    is_proper_subset: bool = False  # Whether the unchanged shard has rows that the input lacks.


def count_rows(connection: duckdb.DuckDBPyConnection, files: Sequence[Path]) -> int:
    counted = connection.execute(f"select count(*) from {_FILES}", {"files": list(map(literal_path, files))})
    return int(counted.fetchall()[0][0])


def merge(
    connection: duckdb.DuckDBPyConnection, old: list[Path], new: list[list[Path]], output: Path, mode: Mode
) -> MergeResult:
    """Combine the sources in `new` with `old`, unless `mode` is "replace". Raise `Conflict` unless it is "append"."""
    files = [(file, source_no) for source_no, source in enumerate([old, *new]) for file in source]
    if len(files) == 1:
        return MergeResult(files[0][0])
    replace = mode == "replace"
    paths = [literal_path(file) for file, _ in files]
    rows = f"select * from {_FILES}"
    if old or len(new) > 1:
        connection.execute(_CREATE_DIGESTS, {"files": paths, "sources": [source_no for _, source_no in files]})
        if mode != "append":
            validate_no_conflict(connection, first_source_no=1 if replace else 0)
        connection.execute(_CHOOSE_ROWS)
        counts = connection.execute("select count(*) filter (not is_old), count(*) filter (not is_new) from chosen")
        ((new_only_count, old_only_count),) = counts.fetchall()
        if not new_only_count and not (replace and old_only_count):
            return MergeResult(None, is_proper_subset=old_only_count > 0)
        rows += f"""
            where file_index::bigint * 4294967296 + file_row_number
                in (select position from chosen where is_new or {not replace})
        """
    connection.execute(f"copy ({rows}) to $output ({PARQUET})", {"files": paths, "output": str(output)})
    return MergeResult(output)
