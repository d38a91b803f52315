"""Limits on input files, which bound the time and memory of an import. docs/local-files.md states them."""

import re

from ga4kit.importing.errors import BadFile

# Each is a column of every row.
MAX_UNKNOWN_FIELDS = 200
# The export's deepest field, items[].item_params[].value.string_value, is at level 6.
MAX_DEPTH = 16
MAX_ROW_BYTES = 16 * 2**20
# Well above the export's own fields plus MAX_UNKNOWN_FIELDS. It stops a scan before the fields are compared.
_MAX_FIELDS = 1000
_FIELDS_ADVICE = "Remove them, or move them into event_params."


def validate_field_count(field_count: int) -> None:
    if field_count > _MAX_FIELDS:
        raise BadFile(f"exceeds the limit of {MAX_UNKNOWN_FIELDS} fields that are not GA4's. {_FIELDS_ADVICE}")


def validate_unknown_fields(paths: set[str]) -> None:
    if len(paths) > MAX_UNKNOWN_FIELDS:
        raise BadFile(
            f"exceeds the limit of {MAX_UNKNOWN_FIELDS} fields that are not GA4's: the files read so far have "
            f"{len(paths):,}, such as {min(paths)[:60]!r}. {_FIELDS_ADVICE}"
        )


def validate_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise create_depth_error()


def create_depth_error() -> BadFile:
    return BadFile(f"has a value nested deeper than the limit of {MAX_DEPTH} levels. Remove that field or row.")


def is_row_size_error(error: Exception) -> bool:
    """Whether DuckDB's CSV or JSON reader met a row over MAX_ROW_BYTES."""
    return bool(re.search(r"Maximum line size of \d+ bytes exceeded|\"maximum_object_size\" of \d+", str(error)))


def create_row_size_error() -> BadFile:
    return BadFile(
        f"has a row larger than the limit of {MAX_ROW_BYTES // 2**20} MiB. "
        "Remove that row, or close the quote or bracket that it leaves open."
    )
