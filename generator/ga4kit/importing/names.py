"""What the names of files and folders say about their rows."""

import re
from collections.abc import Sequence
from pathlib import Path

from ga4kit.errors import UserError

# Best first: of one day's shards, the package reads only the best.
PREFIXES = ("events_", "events_fresh_", "events_intraday_")

_DATA_SUFFIXES = {".parquet", ".json", ".jsonl", ".ndjson", ".csv", ".tsv", ".gz", ""}
_OTHER_TABLE = re.compile(r"(pseudonymous_)?users_\d{8}|(p_)?ads_[A-Za-z]+_\d+")
# `bq extract` puts twelve digits in place of the `*` in its destination.
_PART_NUMBER = re.compile(r"\d{12}(?=\D*$)")


def find_files(paths: Sequence[Path], target: Path) -> tuple[list[Path], list[Path]]:
    """The files to read, and those in the given folders that are passed over."""
    files: dict[Path, Path] = {}
    skipped = []
    for path in paths:
        if not path.exists():
            raise UserError(f"{path} does not exist.")
        for file in _files_under(path, target) if path.is_dir() else [path]:
            if file == path or (file.suffix.lower() in _DATA_SUFFIXES and not _OTHER_TABLE.match(file.name)):
                files.setdefault(file.resolve(), file)
            else:
                skipped.append(file)
    datasets = {name for file in files.values() for name in re.findall(r"analytics_\d+", str(file))[-1:]}
    if len(datasets) > 1:
        raise UserError(
            f"The files come from several properties ({', '.join(sorted(datasets))}), and their rows would mix. "
            "Import each property into a folder of its own."
        )
    return list(files.values()), skipped


def _files_under(folder: Path, target: Path) -> list[Path]:
    own_output = target.resolve() if folder.resolve() in target.resolve().parents else None
    return [
        file
        for file in sorted(folder.rglob("*"))
        if file.is_file()
        and not any(part.startswith((".", "_")) for part in file.relative_to(folder).parts)
        and own_output not in file.resolve().parents
    ]


def prefix_of(file: Path) -> str:
    """The kind of table that the file, or else its folder, is named after."""
    for name in (file.name, file.absolute().parent.name):
        if match := re.search(r"events[_-](?:(intraday|fresh)|\d{8})", name.lower()):
            return f"events_{match[1]}_" if match[1] else "events_"
    return "events_"


def extract_of(file: Path) -> Path:
    """One name for all the numbered parts of an extract."""
    return file.with_name(_PART_NUMBER.sub("*", file.name))


def shard_files(folder: Path, shard: str) -> list[Path]:
    """The file, or numbered files, of a shard such as `events_20240131`."""
    return sorted(file for file in folder.glob(f"{shard}*.parquet") if re.fullmatch(rf"{shard}([-_.]?\d+)?", file.stem))
