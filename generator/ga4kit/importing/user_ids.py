"""Detects user ids that a spreadsheet or pandas has read as numbers and written back in another format."""

import re
from collections.abc import Sequence
from pathlib import Path

import duckdb

from ga4kit.importing.errors import BadFile
from ga4kit.shard_files import literal_path

_EXPONENT = r"\d([.,]\d+)?[eE]\+\d+"
_DECIMAL_COMMA = r"\d+,\d+"
_DIGIT_GROUPS = r"\d{1,3}([.,\s\x{a0}\x{202f}'\x{2019}]\d{3}){2,}([.,]\d+)?"
_NUMBER_FORMAT = f"{_EXPONENT}|{_DECIMAL_COMMA}|{_DIGIT_GROUPS}"
# A web client id is up to ten digits, a dot and ten digits. A double keeps 15 to 17 of them.
_MAX_DOUBLE_LENGTH = 18
_MIN_ROUNDED_IDS = 5

_SUMMARIZE_IDS = r"""
with ids as (
    select distinct {column} as id from read_parquet($files, hive_partitioning = false) where {column} is not null
)

select
    count(*),
    count(*) filter (regexp_full_match(id, $pattern)),
    min(id) filter (regexp_full_match(id, $pattern)),
    count(*) filter (regexp_full_match(id, '\d{{7,10}}\.\d{{5,9}}') and length(id) >= 16),
    count(*) filter (regexp_full_match(id, '\d+\.\d+')),
    max(length(id)) filter (regexp_full_match(id, '\d+\.\d+'))
from ids
"""


def validate_user_ids(connection: duckdb.DuckDBPyConnection, files: Sequence[Path], is_csv: bool) -> None:
    """Raise if the staged `files` of one input have reformatted ids.

    A visitor can send any id, so Parquet and JSON are refused only if most of their `user_pseudo_id`s match.
    """
    patterns = {"user_pseudo_id": _NUMBER_FORMAT} | ({"user_id": rf"{_NUMBER_FORMAT}|\d+\.0"} if is_csv else {})
    for column, pattern in patterns.items():
        parameters = {"files": list(map(literal_path, files)), "pattern": pattern}
        summary = connection.execute(_SUMMARIZE_IDS.format(column=column), parameters).fetchall()[0]
        id_count, formatted_count, example, rounded_count, decimal_count, max_decimal_length = summary
        if formatted_count > (0 if is_csv else id_count / 2):
            # The id is personal data, and its format identifies the fault.
            raise _create_error(column, f'in a number format, such as "{re.sub(r"\d", "#", example[:60])}"')
        is_mostly_rounded = rounded_count >= _MIN_ROUNDED_IDS and rounded_count > decimal_count / 2
        if is_csv and is_mostly_rounded and max_decimal_length <= _MAX_DOUBLE_LENGTH:
            raise _create_error(column, "that are rounded to the 15 to 17 digits of a floating-point number")


def _create_error(column: str, description: str) -> BadFile:
    return BadFile(
        f"has {column} values {description}. A spreadsheet or pandas rewrites ids like this, and can lose digits. "
        "Use the original file, or export the rows again as Parquet or JSON."
    )
