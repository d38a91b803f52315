"""Temporary directories that the next command removes if their process was killed."""

import contextlib
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from ga4kit.interrupts import defer_interrupts

_PREFIX = ".ga4kit-tmp-"
# Version 0.1.0 used this name, and no lock.
_LEGACY_DATABASE = ".ga4kit-????????/work.duckdb"
_LOCK_FILE = "lock"
# A directory that holds at most its lock file may belong to a process that is about to acquire the lock.
_CREATION_TIMEOUT_SECONDS = 60

_active_directories: set[Path] = set()


@contextlib.contextmanager
def create_temporary_directory(parent: Path) -> Iterator[Path]:
    """Yield an empty directory under `parent`, so that its files can be renamed into `parent` atomically."""
    remove_abandoned_directories(parent)
    with contextlib.ExitStack() as cleanup:
        with defer_interrupts():
            directory = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=parent.absolute()))
            _active_directories.add(directory)
            cleanup.callback(_remove_active_directory, directory)
        try:
            cleanup.enter_context(_acquire_lock(directory))
        except sqlite3.Error as error:
            raise OSError(f"cannot lock {directory / _LOCK_FILE}: {error}") from error
        # The files of a killed process can hold visitors' data.
        (directory / ".gitignore").write_text("*\n", encoding="utf-8")
        (directory / "files").mkdir()
        yield directory / "files"


def remove_active_directories() -> None:
    """Remove this process's temporary directories, which other threads may still be writing to."""
    for directory in list(_active_directories):
        with contextlib.suppress(OSError):
            # After the rename, no thread can create another file in it.
            shutil.rmtree(directory.rename(f"{directory}-removed"))


def _remove_active_directory(directory: Path) -> None:
    with defer_interrupts():
        shutil.rmtree(directory, ignore_errors=True)
        _active_directories.remove(directory)


def remove_abandoned_directories(parent: Path) -> None:
    """Remove the temporary directories in `parent` that no running process has locked."""
    for directory in [*parent.glob(f"{_PREFIX}*/"), *(path.parent for path in parent.glob(_LEGACY_DATABASE))]:
        with contextlib.suppress(OSError, sqlite3.Error):
            was_locked = any(path.name != _LOCK_FILE for path in directory.iterdir())
            is_expired = time.time() - directory.stat().st_mtime > _CREATION_TIMEOUT_SECONDS
            if not directory.is_symlink() and (was_locked or is_expired):
                with _acquire_lock(directory):
                    pass
                shutil.rmtree(directory)


@contextlib.contextmanager
def _acquire_lock(directory: Path) -> Iterator[None]:
    """SQLite has the standard library's only portable file lock. The operating system releases it at process exit."""
    with contextlib.closing(sqlite3.connect(directory / _LOCK_FILE, timeout=0, autocommit=True)) as connection:
        connection.executescript("pragma journal_mode = off; begin exclusive")
        yield
