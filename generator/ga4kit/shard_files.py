"""What the commands that write a local export share."""

import glob
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb
from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TimeElapsedColumn

from ga4kit.errors import UserError
from ga4kit.temporary_directories import create_temporary_directory

PARQUET = "format parquet, row_group_size 32768"
_WRITE_ERROR = re.compile(
    r"(IO|TransactionContext|FATAL) Error: .*(Could not (write|fsync)|Failed to create directory)"
)


def progress_bars() -> Progress:
    return Progress(SpinnerColumn(), *Progress.get_default_columns(), TimeElapsedColumn(), console=Console(stderr=True))


def literal_path(path: Path) -> str:
    """The path as DuckDB's readers need it, which take `[`, `*` and `?` for a pattern."""
    return glob.escape(str(path.absolute()))


@contextmanager
def workspace(folder: Path) -> Iterator[tuple[duckdb.DuckDBPyConnection, Path]]:
    """A database and a scratch folder inside `folder`, so that a finished file moves into place by one rename."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with create_temporary_directory(folder) as scratch, duckdb.connect(scratch / "work.duckdb") as connection:
            # Export rows are wide, and each thread buffers a row group of them.
            connection.execute("""
                set threads = least(current_setting('threads'), 4);
                set memory_limit = '2GB';
                set partitioned_write_flush_threshold = 16384;
                set enable_progress_bar = false;
                set autoinstall_known_extensions = false;
            """)
            yield connection, scratch
    except (OSError, duckdb.Error) as error:
        if not isinstance(error, OSError | duckdb.IOException) and not is_write_error(error):
            raise
        error_number = re.search(r'"errno":"(\d+)"', str(error))  # An asynchronous write reports its error as JSON.
        cause = os.strerror(int(error_number[1])) if error_number else error
        raise UserError(f"Cannot write to {folder}: {cause}. Name a writable folder with free space.") from error


def is_write_error(error: Exception) -> bool:
    """DuckDB reports a failed write under several exception types."""
    return isinstance(error, duckdb.Error) and bool(_WRITE_ERROR.match(str(error)))
