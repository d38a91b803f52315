"""Atomic file updates: write all new content under temporary names, then rename it over the destinations."""

import errno
import itertools
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ga4kit.errors import UserError
from ga4kit.interrupts import defer_interrupts
from ga4kit.temporary_directories import create_temporary_directory


@contextmanager
def update_files() -> Iterator[FileUpdate]:
    """Apply the block's changes, in order, when it ends. If it raises, no existing file has changed."""
    with ExitStack() as cleanup:
        update = FileUpdate(cleanup)
        yield update
        update.commit()


class FileUpdate:
    """A destination keeps its permissions and owner. If it is a symlink, the link's target is replaced."""

    def __init__(self, cleanup: ExitStack) -> None:
        self._cleanup = cleanup
        self._temporary_directories: dict[Path, Path] = {}
        self._file_numbers = itertools.count()
        self._renames: list[tuple[Path, Path]] = []

    def write_file(self, path: Path, content: bytes) -> None:
        with _report_write_errors(path):
            if path.exists() and not path.is_file():  # A device or a pipe, such as /dev/stdout.
                path.write_bytes(content)
                return
            destination = path.resolve()
            staged = self._get_staging_path(destination)
            staged.write_bytes(content)
            self._add_file(staged, destination)

    def move_file(self, source: Path, path: Path) -> None:
        """Replace `path` with the complete file `source`."""
        with _report_write_errors(path):
            destination = path.resolve()
            # A symlink can lead to another file system, in which case this copies.
            self._add_file(Path(shutil.move(source, self._get_staging_path(destination))), destination)

    def remove_file(self, path: Path) -> None:
        with _report_write_errors(path):
            self._renames.append((path, self._get_staging_path(path.parent.resolve() / path.name)))

    def replace_directory(self, path: Path, entries: dict[Path, Path]) -> None:
        """Replace the directory `path` with copies of `entries`, which maps relative paths to their sources."""
        with _report_write_errors(path):
            destination = path.resolve()
            staged = self._get_staging_path(destination)
            staged.mkdir()
            for relative_path, source in entries.items():
                (staged / relative_path).parent.mkdir(parents=True, exist_ok=True)
                source.copy(staged / relative_path, follow_symlinks=False, preserve_metadata=True)
            if destination.exists():
                _copy_permissions(destination, staged)
                # A rename cannot replace a directory, so a kill between the two renames leaves none.
                self._renames.append((destination, self._get_staging_path(destination)))
            self._renames.append((staged, destination))

    def commit(self) -> None:
        with defer_interrupts():
            for source, destination in self._renames:
                with _report_write_errors(destination):
                    source.replace(destination)

    def _get_staging_path(self, destination: Path) -> Path:
        parent = destination.parent
        if parent not in self._temporary_directories:
            parent.mkdir(parents=True, exist_ok=True)
            self._temporary_directories[parent] = self._cleanup.enter_context(create_temporary_directory(parent))
        # With no suffix, dbt does not parse the file.
        return self._temporary_directories[parent] / str(next(self._file_numbers))

    def _add_file(self, staged: Path, destination: Path) -> None:
        with staged.open("rb+") as file:
            os.fsync(file.fileno())
        if destination.exists():
            if destination.is_dir() or not os.access(destination, os.W_OK):
                code = errno.EISDIR if destination.is_dir() else errno.EACCES
                raise OSError(code, os.strerror(code))
            _copy_permissions(destination, staged)
        self._renames.append((staged, destination))


def _copy_permissions(source: Path, destination: Path) -> None:
    if hasattr(os, "chown"):
        # Separately, since only root may change the owner.
        for owner, group in ((-1, source.stat().st_gid), (source.stat().st_uid, -1)):
            with suppress(OSError):
                os.chown(destination, owner, group)
    shutil.copymode(source, destination)


@contextmanager
def _report_write_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror or error}.") from error
