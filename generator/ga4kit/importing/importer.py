"""Stages every input by day, joins each day with what is there, and only then moves the shards into place."""

import re
import tempfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import duckdb

from ga4kit import export_schema
from ga4kit.atomic_files import update_files
from ga4kit.errors import UserError
from ga4kit.importing import conform, limits, merge, names, readers, user_ids
from ga4kit.importing.conflicts import Conflict
from ga4kit.importing.errors import BadFile
from ga4kit.shard_files import PARQUET, is_write_error, workspace

Track = Callable[[Sequence[Any], str], Iterable[Any]]
# The inode and modification time of each file of a shard.
type _FileVersions = dict[Path, tuple[int, int]]


@dataclass
class Outcome:
    written: dict[str, tuple[int, int]] = field(default_factory=dict)  # shard: its rows before and after
    unchanged: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def import_files(
    paths: Sequence[Path], folder: Path, mode: merge.Mode = "merge", track: Track = lambda steps, title: steps
) -> Outcome:
    """Add the rows in `paths` to the shards in `folder`. With `mode` "replace", they replace their days."""
    files, skipped = names.find_files(paths, folder)
    outcome = Outcome()
    if skipped:
        outcome.notes.append(f"Passed over {len(skipped):,} file(s) not named like event data, such as {skipped[0]}.")

    with workspace(folder) as (connection, scratch):
        connection.execute(conform.MACROS)
        stager = _Stager(connection, scratch)
        incoming: dict[str, dict[Path, list[Path]]] = defaultdict(lambda: defaultdict(list))
        for file in track(files, "Reading files"):
            staged = stager.stage_file(file)
            # The last parts of a split extract can be empty.
            if not staged and names.extract_of(file) == file:
                raise UserError(f"{file} holds no rows. Export or download it again, or leave it out.")
            for part in staged:
                incoming[names.prefix_of(file) + part.parent.name[-8:]][names.extract_of(file)].append(part)
        if not incoming:
            raise UserError(f"No export rows in {', '.join(map(str, paths))}. Name Parquet, JSON or CSV files.")

        finished, file_versions, supersets = {}, {}, []
        for shard in track(sorted(incoming), "Writing shards"):
            file_versions[shard] = _get_file_versions(folder, shard)
            old = stager.stage_shard(list(file_versions[shard]), mode)
            try:
                with _blaming(" and ".join(map(str, incoming[shard]))):
                    result = merge.merge(connection, old, list(incoming[shard].values()), scratch / shard, mode)
            except Conflict as conflict:
                raise _create_conflict_error(conflict, [folder / f"{shard}.parquet", *incoming[shard]]) from None
            if result.file:
                finished[shard] = result.file
                rows_before = merge.count_rows(connection, old) if old else 0
                outcome.written[shard] = (rows_before, merge.count_rows(connection, [result.file]))
            else:
                outcome.unchanged.append(shard)
                supersets += [shard] if result.is_proper_subset else []

        _replace_shards(folder, finished, file_versions)
        outcome.notes += _hidden_shards(folder, finished)
    if supersets and mode == "merge":
        outcome.notes.append(
            f"{len(supersets):,} shard(s), such as {supersets[0]}, have every imported row and more. "
            "If the input is a restatement with fewer rows, import it with --replace."
        )
    return outcome


class _Stager:
    def __init__(self, connection: duckdb.DuckDBPyConnection, scratch: Path) -> None:
        self._connection, self._scratch = connection, scratch
        # Over all files, since a shard has the fields of all its sources.
        self._unknown_fields: set[str] = set()

    def stage_file(self, file: Path) -> list[Path]:
        """The file's rows as Parquet files in today's schema, each in a directory that ends with its day."""
        output_directory = Path(tempfile.mkdtemp(dir=self._scratch))
        with _blaming(str(file)):
            if not (rows := readers.read(self._connection, file)):
                return []
            unknown_fields = self._unknown_fields | conform.find_unknown_fields(rows.shape, export_schema.shapes())
            limits.validate_unknown_fields(unknown_fields)
            self._connection.execute(
                f"copy ({conform.conformed(rows)}) to ? ({PARQUET}, partition_by event_date, write_partition_columns)",
                [str(output_directory)],
            )
            if staged := sorted(output_directory.glob("*/*")):
                user_ids.validate_user_ids(self._connection, staged, rows.is_csv)
        self._unknown_fields = unknown_fields
        return staged

    def stage_shard(self, files: list[Path], mode: merge.Mode) -> list[Path]:
        """The rows of an existing shard. One that is to be replaced may be invalid, and then counts as empty."""
        try:
            return [part for file in files for part in self.stage_file(file)]
        except UserError as error:
            if mode == "replace":
                return []
            raise UserError(
                error.message, "To overwrite this existing shard, import its day with --replace."
            ) from error


def _get_file_versions(directory: Path, shard: str) -> _FileVersions:
    return {file: (file.stat().st_ino, file.stat().st_mtime_ns) for file in names.shard_files(directory, shard)}


def _replace_shards(directory: Path, new_files: dict[str, Path], read_versions: dict[str, _FileVersions]) -> None:
    with update_files() as update:
        for shard, file in new_files.items():
            destination = directory / f"{shard}.parquet"
            update.move_file(file, destination)
            for numbered_part in read_versions[shard].keys() - {destination}:
                update.remove_file(numbered_part)
        for shard in new_files:
            if _get_file_versions(directory, shard) != read_versions[shard]:
                raise UserError(f"Another process changed {shard} in {directory} during the import. Run it again.")


def _create_conflict_error(conflict: Conflict, sources: list[Path]) -> UserError:
    first, second = sources[conflict.first_source_no], sources[conflict.second_source_no]
    advice = (
        "If the input is a newer export of the day, pass --replace. If it is another part of the day, pass --append."
        if conflict.first_source_no == 0
        else "If they are two exports of the day, import only the newer one. If they are parts of it, pass --append."
    )
    return UserError(
        f"{second} conflicts with {first}: they cover the same events of {sources[0].stem}, but "
        f"{conflict.second_only_count:,} row(s) are only in the former and {conflict.first_only_count:,} only in the "
        "latter. No shard was changed.",
        advice,
    )


@contextmanager
def _blaming(source: str) -> Iterator[None]:
    try:
        yield
    except BadFile as error:
        raise UserError(f"{source} {error}") from error
    except duckdb.OutOfMemoryException as error:
        raise UserError(f"{source} needs more than the memory limit of 2 GB. Split it into smaller files.") from error
    except (duckdb.Error, OSError, EOFError, zlib.error) as error:
        if is_write_error(error):
            raise
        if refusal := re.match(r"Invalid Input Error: (has .*)", str(error), re.DOTALL):
            raise UserError(f"{source} {refusal[1]}") from error
        if limits.is_row_size_error(error):
            raise UserError(f"{source} {limits.create_row_size_error()}") from error
        # DuckDB goes on to quote the whole row, and to suggest options that this command does not have.
        cause = re.sub(r"Original Line:.*\n(?=.)", "", re.split(r"\n\n|Possible |Try ", str(error))[0], flags=re.DOTALL)
        raise UserError(
            f"{source} cannot be read: {' '.join(cause.split())[:400].rstrip('.')}. "
            "If it is cut short or damaged, export or download it again. Text must be UTF-8."
        ) from error


def _hidden_shards(folder: Path, written: Iterable[str]) -> list[str]:
    notes = []
    for day in sorted({shard[-8:] for shard in written}):
        best, *others = [prefix + day for prefix in names.PREFIXES if names.shard_files(folder, prefix + day)]
        if others:
            notes.append(f"The package reads {best} in place of {' and '.join(others)}, so it must hold the whole day.")
    return notes
