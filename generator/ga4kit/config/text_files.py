"""Reads the small files that a user writes by hand."""

from pathlib import Path

from ga4kit.config.base import Problem

MAX_BYTES = 2**20


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise Problem(f"the file is larger than the limit of {MAX_BYTES // 2**20} MiB.")
        return content.decode("utf-8-sig")
    except OSError as error:
        raise Problem(f"the file cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Problem(f"line {line} is not UTF-8. Save the file as UTF-8.") from None
