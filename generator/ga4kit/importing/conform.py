"""Rows of any shape in today's schema, spelled one way, so that equal rows are equal in every file form.

Fields that the schema does not know are kept, as text: JSON and CSV do not say what their type was.
"""

from typing import Any

from ga4kit import export_schema
from ga4kit.importing.errors import NUMERIC_USER_ID, BadFile
from ga4kit.importing.readers import Rows, field_name
from ga4kit.importing.sql_text import quote_name, quote_text

# A plain cast would round 1.5, and take a spreadsheet's 1.60419E+15 for a timestamp. NaN is pandas' null.
MACROS = r"""
create macro refuse(field, content, wanted) as error(concat(
    'has ', field, ' = ', coalesce('"' || content[:60] || '"', 'nothing'), ' where the export has ', wanted,
    '. Export the rows again, and do not save them from a spreadsheet, which rewrites numbers and dates.'
));
create macro as_int(content, field) as case when lower(content) != 'nan' then coalesce(
    if(regexp_full_match(content, '\s*[+-]?\d+(\.0*)?\s*'), try_cast(content as bigint), null),
    refuse(field, content, 'a whole number')
) end;
create macro as_float(content, field) as case when lower(content) != 'nan' then coalesce(
    if(isfinite(try_cast(content as double)), try_cast(content as double), null),
    refuse(field, content, 'a number with a decimal point')
) end;
create macro as_bool(content, field) as case when content is not null then coalesce(
    try_cast(trim(content) as boolean), refuse(field, content, 'true or false')
) end;
-- pandas and spreadsheets write an integer as 2100450278.0, which loses no digit. Other number formats can.
create macro as_stream_id(content) as case
    when regexp_full_match(content, '\d{1,15}[.,]0{1,2}') then regexp_extract(content, '\d+')
    when regexp_full_match(content, '\d+([.,\s\x{a0}\x{202f}''\x{2019}]\d+)+([eE][+-]?\d+)?|\d+[eE][+-]\d+')
        then refuse('stream_id', content, 'digits only')
    else content
end;
create macro as_day(content) as coalesce(
    strftime(try_strptime(nullif(regexp_extract(
        regexp_replace(content, '^\s*(\d{4})[-/.](\d\d)[-/.](\d\d)', '\1\2\3'), '^\s*(\d{8})(\D|$)', 1
    ), ''), '%Y%m%d'), '%Y%m%d'),
    refuse('event_date', content, 'a day as YYYYMMDD')
);
"""


def conformed(rows: Rows) -> str:
    if any(field_name(name) == "user_pseudo_id" and shape == "float" for name, shape in rows.shape.items()):
        raise BadFile(NUMERIC_USER_ID)
    columns = _fields("source", rows.shape, export_schema.shapes(), "")
    columns["event_date"] = f"as_day({columns['event_date']})"
    columns["stream_id"] = f"as_stream_id({columns['stream_id']})"
    for name in ("event_timestamp", "event_name"):
        columns[name] = f"coalesce({columns[name]}, refuse('{name}', null::varchar, 'a value in every row'))"
    selected = ", ".join(f"{column} as {quote_name(name)}" for name, column in columns.items())
    return f"select {selected} from ({rows.query}) as source"


def find_unknown_fields(shape: Any, known: Any, path: str = "") -> set[str]:
    """The dotted paths of the fields in `shape` that the schema `known` lacks, nested ones included."""
    if isinstance(shape, list):
        return find_unknown_fields(shape[0], known[0] if isinstance(known, list) else None, path)
    paths = set()
    for spelling, field in shape.items() if isinstance(shape, dict) else ():
        name = field_name(spelling)
        known_field = known.get(name) if isinstance(known, dict) else None
        if known_field is None:
            paths.add(path + name)
        paths |= find_unknown_fields(field, known_field, f"{path}{name}.")
    return paths


def _fields(record: str, found: dict[str, Any], known: dict[str, Any], path: str) -> dict[str, str]:
    spellings = {field_name(name): name for name in found}
    unknown = {name: _as_text(found[spellings[name]]) for name in sorted(spellings.keys() - known.keys())}
    return {
        name: _value(f"{record}.{quote_name(spellings[name])}", found[spellings[name]], wanted, path + name)
        if name in spellings
        else _absent(wanted)
        for name, wanted in (known | unknown).items()
        if wanted
    }


def _as_text(shape: Any) -> Any:
    """The shape with text leaves, less the parts that never hold a value."""
    if isinstance(shape, dict):
        return {field_name(name): text for name, field in shape.items() if (text := _as_text(field))}
    if isinstance(shape, list):
        return [text] if (text := _as_text(shape[0])) else None
    return shape and "string"


def _absent(wanted: Any) -> str:
    return f"cast({'[]' if isinstance(wanted, list) else 'null'} as {export_schema.duckdb_type(wanted)})"


def _value(source: str, found: Any, wanted: Any, path: str) -> str:
    if found is None:
        return _absent(wanted)
    if type(found) is not type(wanted):
        kind = {"dict": "a record", "list": "an array", "str": "a single value"}[type(wanted).__name__]
        raise BadFile(f"does not hold {path} as {kind} in every row, as the export does. Export the rows again.")
    if isinstance(wanted, list):
        member = f"member_{path.count('.')}"
        converted = _value(member, found[0], wanted[0], path)
        return f"coalesce(list_transform({source}, lambda {member}: {converted}), [])"
    if isinstance(wanted, dict):
        fields = _fields(source, found, wanted, f"{path}.")
        record = ", ".join(f"{quote_name(name)}: {field}" for name, field in fields.items())
        return f"case when {_has_value(source, found)} then {{{record}}} end"
    if found == wanted:
        return source
    text = f"cast({source} as varchar)"
    return text if wanted == "string" else f"as_{wanted}({text}, {quote_text(path)})"


def _has_value(source: str, found: Any) -> str:
    """A record of nulls and a null record are the same thing in different file forms."""
    if isinstance(found, dict):
        return " or ".join(_has_value(f"{source}.{quote_name(name)}", field) for name, field in found.items())
    return f"len({source}) > 0" if isinstance(found, list) else f"{source} is not null"
