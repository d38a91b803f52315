"""Each file form as a query, with the shape of what it holds. DuckDB does the parsing.

Shapes are those of `ga4kit.export_schema`. Text forms have only `string` leaves, and None stands for no value at all.
"""

import csv
import gzip
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb

from ga4kit import export_schema
from ga4kit.importing import json_text, limits
from ga4kit.importing.errors import BadFile
from ga4kit.importing.sql_text import quote_name, quote_text
from ga4kit.shard_files import literal_path

_HEAD_BYTES = 1 << 16
# As BigQuery, pandas and databases write a missing value.
_CSV_NULLS = r"('', 'null', 'NULL', 'nan', 'NaN', '\N')"
_REQUIRED = ("event_date", "event_timestamp", "event_name", "event_params")


@dataclass(frozen=True)
class Rows:
    query: str
    shape: dict[str, Any]
    is_csv: bool = False


def field_name(spelling: str) -> str:
    """`EVENT_DATE` and `Event Date` both mean `event_date`."""
    return re.sub(r"[\s-]+", "_", spelling.strip().lower())


def read(connection: duckdb.DuckDBPyConnection, file: Path) -> Rows | None:
    """The file's rows, or None if it is empty. Its first bytes tell its form, as extracts often have no extension."""
    with file.open("rb") as stream:
        is_gzip = stream.read(2) == b"\x1f\x8b"
    with gzip.open(file) if is_gzip else file.open("rb") as stream:
        head = stream.read(_HEAD_BYTES)
    path = quote_text(literal_path(file))
    source = f"{path}, hive_partitioning = false, compression = '{'gzip' if is_gzip else 'uncompressed'}'"
    text = head.decode("utf-8-sig", errors="replace")

    if head.startswith(b"PAR1"):
        rows = _parquet(connection, path)
    elif "\0" in text:
        raise BadFile(
            "is not Parquet, and not UTF-8 text. Unpack an archive first, save UTF-16 text as UTF-8, "
            "and export again in place of Avro or a workbook."
        )
    elif re.fullmatch(r"\s*(\[\s*\]\s*)?", text):
        return None
    elif text.lstrip().startswith(("{", "[")):
        rows = _json(connection, text, source)
    else:
        rows = _csv(text, source)
    _require_export([field_name(name) for name in rows.shape])
    return _with_cells_decoded(connection, rows)


def _require_export(names: list[str]) -> None:
    limits.validate_field_count(len(names))
    if any(name.startswith("event_params.") for name in names):
        raise BadFile("has the export's records flattened into columns. Save the rows as JSON or Parquet instead.")
    if missing := [name for name in _REQUIRED if name not in names]:
        raise BadFile(
            f"is not a GA4 event export: it has no {', '.join(missing)}. Export whole rows of BigQuery's "
            "events_YYYYMMDD tables. Reports from GA4's interface hold totals, not events."
        )
    if repeated := sorted({name for name in names if names.count(name) > 1}):
        raise BadFile(f"has more than one column named {repeated[0]}. Remove or rename one.")


def _parquet(connection: duckdb.DuckDBPyConnection, path: str) -> Rows:
    query = f"select * from read_parquet({path}, hive_partitioning = false)"
    relation = connection.sql(query)
    return Rows(query, dict(zip(relation.columns, map(_shape_of_type, relation.types), strict=True)))


def _shape_of_type(type_: Any, depth: int = 1) -> Any:
    limits.validate_depth(depth)
    if type_.id == "struct":
        return {name: _shape_of_type(child, depth + 1) for name, child in type_.children}
    if type_.id == "list":
        return [_shape_of_type(type_.children[0][1], depth + 1)]
    return {"bigint": "int", "double": "float", "boolean": "bool", "varchar": "string"}.get(type_.id, "other")


def _json(connection: duckdb.DuckDBPyConnection, head: str, source: str) -> Rows:
    json_format = "array" if head.lstrip()[0] == "[" else "unstructured"
    objects = f"read_json_objects({source}, format = '{json_format}', maximum_object_size = {limits.MAX_ROW_BYTES})"
    shapes, _ = json_text.survey(connection, f"select 'row' as name, json as text from {objects}")
    if not isinstance(shape := shapes.get("row"), dict):
        raise BadFile("is JSON, but not one object per event. Export whole rows of BigQuery's events_YYYYMMDD tables.")
    return Rows(f"select row.* from (select {json_text.parsed('json', shape)} as row from {objects})", shape)


def _csv(head: str, source: str) -> Rows:
    lines = re.split(r"\r\n|\r|\n", head)
    skip = next((number for number, line in enumerate(lines) if "event_timestamp" in field_name(line)), None)
    if skip is None and head.startswith("# ---"):
        raise BadFile(
            "is a report from GA4's interface, which holds totals and no events. "
            "Link the property to BigQuery (Admin > BigQuery links) and export its events_YYYYMMDD tables."
        )
    header = lines[skip or 0]
    if re.search(r'"event_timestamp"\s*:', header):
        raise BadFile(f"has text before its JSON: {lines[0][:60]!r}. Remove it.")
    delimiter = max(",;\t|", key=header.count)
    names = [name or f"column_{n}" for n, name in enumerate(next(csv.reader([header], delimiter=delimiter)), 1)]
    _require_export([field_name(name) for name in names])
    # Lenient parsing takes mixed line ends and blank lines. So that it hides no damage, rows are padded with nulls
    # to one cell more than the header has, and exactly that cell must be padding.
    cells = [f"cell_{n}" for n in range(len(names) + 1)]
    values = [f"ltrim({cell})" if f"{delimiter} " in header else cell for cell in cells]
    columns = [f"if({value} in {_CSV_NULLS}, null, {value})" for value in values]
    query = f"""
        select {", ".join(f"{column} as {quote_name(name)}" for column, name in zip(columns, names, strict=False))}
        from read_csv(
            {source}, auto_detect = false, header = true, skip = {skip}, columns = {dict.fromkeys(cells, "varchar")},
            delim = '{delimiter}', quote = '"', escape = '"', strict_mode = false, null_padding = true,
            parallel = false, nullstr = 'ga4kit: no cell is null',
            max_line_size = {limits.MAX_ROW_BYTES}, buffer_size = {2 * limits.MAX_ROW_BYTES}
        )
        where case
            when trim(concat({", ".join(cells)})) = '' then false
            when {cells[-2]} is not null and coalesce({cells[-1]}, '') = '' then true
            else error('has a row whose cells do not match its header, starting "'
                || concat_ws(',', cell_0, cell_1)[:60] || '". If the file is cut short, export or download it again.')
        end
    """
    return Rows(query, dict.fromkeys(names, "string"), is_csv=True)


def _with_cells_decoded(connection: duckdb.DuckDBPyConnection, rows: Rows) -> Rows:
    """Parse the text columns that hold records or arrays as JSON."""
    known = export_schema.shapes()
    candidates = [
        name
        for name, shape in rows.shape.items()
        if shape == "string" and not isinstance(known.get(field_name(name)), str)
    ]
    if not candidates:
        return rows
    pairs = ", ".join(f"{{name: {quote_text(name)}, text: {quote_name(name)}}}" for name in candidates)
    found, not_json = json_text.survey(connection, f"select unnest([{pairs}], recursive := true) from ({rows.query})")
    shapes, cells = dict(rows.shape), {name: quote_name(name) for name in rows.shape}
    for name in candidates:
        if name in not_json and field_name(name) in known:
            raise BadFile(f"has a cell in column {name} that is not JSON: {not_json[name][:60]!r}. Export it again.")
        shape = "string" if name in not_json else found.get(name)
        if shape != "string":
            shapes[name], cells[name] = shape, json_text.parsed(cells[name], shape)
        # The BigQuery console wraps each cell in an object named after its column.
        if isinstance(shape, dict) and list(shape) == [field_name(name)]:
            shapes[name], cells[name] = shape[field_name(name)], f"({cells[name]}).{quote_name(field_name(name))}"
    columns = ", ".join(f"{cell} as {quote_name(name)}" for name, cell in cells.items())
    return Rows(f"select {columns} from ({rows.query})", shapes, rows.is_csv)
