"""A user's CSV file of sources and their categories."""

import csv
import re
from pathlib import Path
from typing import Literal, get_args

from ga4kit.config.base import Problem, unknown
from ga4kit.config.text_files import read_text

Category = Literal["search", "social", "video", "shopping"]
_CATEGORIES: dict[str, Category] = {category: category for category in get_args(Category)}


def _plain(cell: str) -> str:
    """Google's list has the column "source category", with values like SOURCE_CATEGORY_SEARCH."""
    return re.sub("^source[ _](category_|(?=category$))", "", cell.strip())


def read_source_list(path: Path) -> dict[str, Category]:
    # No source holds a semicolon or a tab, so either is a spreadsheet's separator.
    lines = re.sub("[;\t]", ",", read_text(path).lower()).splitlines()
    try:
        rows = [[_plain(cell) for cell in row] for row in csv.reader(lines)]
    except csv.Error as error:
        raise Problem(f"{error}.") from None
    header_line = next((line for line, row in enumerate(rows, 1) if {"source", "category"} <= set(row)), None)
    if header_line is None:
        raise Problem("the file needs a header with the columns source and category.")

    listed = {}
    for line, row in enumerate(rows[header_line:], header_line + 1):
        cells = dict(zip(rows[header_line - 1], row, strict=False))
        source, category = cells.get("source"), cells.get("category", "")
        if source and category in _CATEGORIES:
            listed[source] = _CATEGORIES[category]
        elif any(row):
            raise Problem(f"line {line}: {unknown('category', category, _CATEGORIES) if source else 'no source.'}")
    return listed
