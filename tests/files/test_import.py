import csv
import gzip
import io
import json

import duckdb
import pytest
from click.testing import CliRunner

from ga4kit import export_schema
from ga4kit.cli import main
from tests.support import rows as make

DAY = "events_20240301.parquet"
ROWS = [
    make.page_view("2024-03-01 10:00:00.000001", params={"screen_id": -4985163292119210313, "note": 'é "q", \n'}),
    make.purchase(
        "2024-03-01 10:05", "007", 12.5, items=[make.item("a", 2, 6.25, item_params=[])], is_active_user=True
    ),
    make.page_view("2024-03-02 09:00", user="1.50", geo={"city": "São Paulo"}, properties={"tier": "gold"}),
]
COLUMNS = list(dict.fromkeys(name for row in ROWS for name in row))


def run(*arguments):
    return CliRunner().invoke(main, ["import", *map(str, arguments)], catch_exceptions=False)


def load(folder, files, *options):
    """Save `files` by name, and import them into `folder / "out"`."""
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return run(*(folder / name for name in files), "--to", folder / "out", *options)


def select(columns, file):
    with duckdb.connect() as connection:
        return connection.execute(f"select {columns} from read_parquet(?) order by all", [str(file)]).fetchall()


def state(folder):
    return {file.name: (file.stat().st_mtime_ns, file.read_bytes()) for file in folder.iterdir()}


def ndjson(rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def as_strings(value):
    if isinstance(value, dict):
        return {name: as_strings(field) for name, field in value.items()}
    if isinstance(value, list):
        return [as_strings(member) for member in value]
    return value if value is None or isinstance(value, str) else json.dumps(value)


def table(rows=ROWS, header=COLUMNS, wrap=False, missing="", **dialect):
    def cell(name, value):
        if isinstance(value, dict | list):
            return json.dumps({name: value} if wrap else value, indent=1)
        return missing if value is None else value

    text = io.StringIO()
    writer = csv.writer(text, **dialect)
    writer.writerow(header)
    writer.writerows([cell(name, row.get(name)) for name in COLUMNS] for row in rows)
    return text.getvalue()


FORMS = {
    "plain.ndjson": ndjson(ROWS),
    "extract-without-extension": gzip.compress(ndjson(as_strings(ROWS)).encode()),
    "empty-records.json": ndjson({"device": {}, "user_ltv": {"revenue": None}} | row for row in ROWS),
    "console.json": "\ufeff" + json.dumps([dict.fromkeys(COLUMNS) | row for row in as_strings(ROWS)], indent=2),
    "console.csv": table(wrap=True),
    "upper-case-by-pandas.csv": table(header=[name.upper() for name in COLUMNS], missing="nan"),
    "it's [1].csv": "\ufeffMy export\r\n\r\n" + table(delimiter=";").replace("\r\n", "\n", 2) + "  \n;;;\n",
    "iso-dates.csv.gz": gzip.compress(table().replace("\n202403", "\n2024-03-").encode()),
}


@pytest.fixture(scope="module")
def reference(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reference")
    make.write_export(folder, ROWS)
    return folder


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_shards(name, reference, tmp_path):
    result = load(tmp_path, {name: FORMS[name]})
    assert result.exit_code == 0, result.output
    assert sorted(state(tmp_path / "out")) == [DAY, "events_20240302.parquet"]
    assert select("*", tmp_path / "out" / "*") == select("*", reference / "*")


def test_the_same_rows_in_another_form_leave_the_files_untouched(reference, tmp_path):
    load(tmp_path, {"a.json": ndjson(ROWS)})
    before = state(tmp_path / "out")
    assert "0 written, 2 already up to date" in run(reference, "--to", tmp_path / "out").output
    assert state(tmp_path / "out") == before


def test_part_of_a_day_adds_to_it_and_only_replace_drops_rows(tmp_path):
    view, purchase = ROWS[:2]
    load(tmp_path, {"a.json": ndjson([view, view])})
    load(tmp_path, {"b.json": ndjson([view, purchase])})
    assert select("event_name", tmp_path / "out" / DAY) == [("page_view",), ("page_view",), ("purchase",)]
    assert "1 rows (had 3)" in load(tmp_path, {"c.json": ndjson([purchase])}, "--replace").output
    assert select("event_name", tmp_path / "out" / DAY) == [("purchase",)]


@pytest.mark.parametrize(("names", "rows"), [(["x-000000000000.json", "x-000000000001.json"], 2), (["a", "b"], 1)])
def test_copies_count_across_the_parts_of_an_extract_but_not_across_inputs(names, rows, tmp_path):
    load(tmp_path, dict.fromkeys(names, ndjson(ROWS[:1])) | {"x-000000000002.json": ""})
    assert select("count(*)", tmp_path / "out" / DAY) == [(rows,)]


def test_a_split_shard_in_the_target_is_joined_and_its_neighbours_are_left(tmp_path):
    for name in ("events_20240301-000000000000", "events_20240301_backup"):
        make.write_shard(tmp_path / "out" / f"{name}.parquet", ROWS[:1])
    load(tmp_path, {"a.json": ndjson(ROWS[1:2])})
    assert sorted(state(tmp_path / "out")) == [DAY, "events_20240301_backup.parquet"]
    assert select("event_name", tmp_path / "out" / DAY) == [("page_view",), ("purchase",)]


def test_unknown_fields_are_kept_at_any_depth_and_through_a_merge(tmp_path):
    late = ROWS[1] | {"consent": {"mode": 2}, "items": [{"item_id": "a", "eco": True}], "geo": {"zip": "0150"}}
    load(tmp_path, {"a.json": ndjson(ROWS[:1])})
    load(tmp_path, {"b.json": ndjson([ROWS[0], late])})
    found = select("event_name, consent.mode, items[1].eco, geo.zip", tmp_path / "out" / DAY)
    assert found == [("page_view", None, None, None), ("purchase", "2", "true", "0150")]


def test_a_folder_keeps_table_kinds_and_passes_over_other_files(tmp_path):
    (tmp_path / "events_fresh_20240301").mkdir()
    for name in ("events_intraday_20240301.json", "events_fresh_20240301/000000000000", "users_20240301.json", "a.md"):
        (tmp_path / name).write_text(ndjson(ROWS[:1]))
    output = run(tmp_path, "--to", tmp_path / "out").output
    assert sorted(state(tmp_path / "out")) == ["events_fresh_20240301.parquet", "events_intraday_20240301.parquet"]
    assert "Passed over 2 file(s)" in output
    assert "reads events_fresh_20240301 in place of events_intraday_20240301" in output


def changed(**fields):
    return ndjson([ROWS[0], ROWS[1] | fields])


LONG = ndjson(ROWS[0] | {"event_timestamp": n**3} for n in range(1000))
BAD = {
    "report.csv": ("# ----------------\n# Traffic acquisition\nChannel,Sessions\nDirect,5\n", "report from GA4's"),
    "other.csv": ("a,b\n1,2\n", "it has no event_date"),
    "other.json": ("[1, 2]", "not one object per event"),
    "flat.csv": ("event_date,event_timestamp,event_name,event_params.key\n", "flattened"),
    "empty.json": ("", "holds no rows"),
    "chatter.json": ("Waiting on job\n" + ndjson(ROWS), "text before its JSON"),
    "cut.json": (ndjson(ROWS)[:-40], "cannot be read"),
    "cut-array.json": (json.dumps(ROWS)[:-1], "cannot be read"),
    "cut.json.gz": (gzip.compress(LONG.encode())[:-300], "cannot be read"),
    "cut-between-rows.json.gz": (gzip.compress(LONG.encode())[:-9], "cannot be read"),
    "cut.csv": (table()[:-200], "cut short"),
    "cut-in-last-cell.csv": (table()[:-8], "not JSON"),
    "cut.parquet": (b"PAR1" + bytes(100), "cannot be read"),
    "utf-16.csv": (table().encode("utf-16"), "UTF-8"),
    "excel.csv": (table().replace("1709287200000001", "1.70929E+15"), 'event_timestamp = "1.70929E+15"'),
    "fraction.json": (changed(items=[{"quantity": 1.5}]), 'items.quantity = "1.5"'),
    "local-date.json": (changed(event_date="01/03/2024"), 'event_date = "01/03/2024"'),
    "nameless.json": (changed(event_name=None), "event_name = nothing"),
    "shape.json": (changed(event_params="none"), "event_params"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_named_with_its_cause(name, tmp_path):
    content, cause = BAD[name]
    result = load(tmp_path, {name: content})
    assert result.exit_code == 1
    assert f"Error: {tmp_path / name} " in result.output
    assert cause in result.output
    assert state(tmp_path / "out") == {}


def test_one_bad_file_keeps_the_good_ones_out_too(tmp_path):
    make.write_export(tmp_path / "out", ROWS[:1])
    before = state(tmp_path / "out")
    assert load(tmp_path, {"good.json": ndjson(ROWS), "bad.json": "{"}).exit_code == 1
    assert state(tmp_path / "out") == before


def test_properties_do_not_mix(tmp_path):
    result = load(tmp_path, {"analytics_1/a.json": ndjson(ROWS), "analytics_2/a.json": ndjson(ROWS)})
    assert "several properties (analytics_1, analytics_2)" in result.output


def test_real_files_arrive_whole_and_in_todays_types(real_data, tmp_path):
    assert run(real_data / "file-forms", "--to", tmp_path).exit_code == 0
    assert select("count(*)", tmp_path / "*") == [(20 + 460 + 570 + 1,)]
    with duckdb.connect() as connection:
        expected = {name: connection.sqltype(type_) for name, type_ in export_schema.duckdb_columns().items()}
        shard = connection.read_parquet(str(tmp_path / "events_20201227.parquet"))
        assert dict(zip(shard.columns, shard.types, strict=True)) == expected


def test_real_console_rows_equal_the_same_rows_of_the_real_extract(real_data, tmp_path):
    extract = real_data / "ecommerce-sample" / "events_20201227.parquet"
    run(extract, real_data / "file-forms" / "console-save-as.json", "--to", tmp_path)
    assert select("count(*), min(stream_id)", tmp_path / "*") == select("count(*), min(stream_id)::varchar", extract)
