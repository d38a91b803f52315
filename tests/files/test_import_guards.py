"""`ga4kit import` of a restated day, of reformatted ids, and of files past its limits."""

import csv
import json

import duckdb
import pytest

from ga4kit.errors import UserError
from ga4kit.importing import import_files
from tests.commands.invocation import invoke_command, read_files
from tests.support.rows import event, write_shard

SHARD = "shards/events_20240301.parquet"
ROW = event("2024-03-01 10:00")
# One event a minute, by three users in turn.
DAY = [event(f"2024-03-01 10:{minute:02}", user=f"u{minute % 3}") for minute in range(12)]


def change_rows(rows, **columns):
    return [row | columns for row in rows]


def write_rows(path, rows):
    with path.open("w", newline="") as file:
        if path.suffix == ".json":
            file.writelines(json.dumps(row) + "\n" for row in rows)
        else:
            cells = ([json.dumps(cell) if isinstance(cell, list) else cell for cell in row.values()] for row in rows)
            csv.writer(file).writerows([rows[0], *cells])


def import_rows(directory, files, *options, exit_code=0):
    for name, rows in files.items():
        write_rows(directory / name, rows)
    return invoke_command(directory, "import", *files, "--to", "shards", *options, exit_code=exit_code)


def query_shard(directory, columns):
    with duckdb.connect() as connection:
        return connection.execute(f"select {columns} from read_parquet(?)", [str(directory / SHARD)]).fetchall()


RESTATEMENTS = {
    "one changed row": [*DAY[:10], DAY[10] | {"platform": "IOS"}, DAY[11]],
    "one dropped and one late row": [*DAY[:5], *DAY[6:], event("2024-03-01 23:00")],
    "shifted timestamps": [row | {"event_timestamp": row["event_timestamp"] + 1} for row in DAY],
    "other user ids": change_rows(DAY, user_pseudo_id="x"),
}


@pytest.mark.parametrize("name", RESTATEMENTS)
def test_restated_day_is_refused(tmp_path, name):
    write_shard(tmp_path / SHARD, DAY)
    files_before = read_files(tmp_path / "shards")
    output = import_rows(tmp_path, {"new.json": RESTATEMENTS[name]}, exit_code=1)
    assert f"new.json conflicts with {SHARD}" in output
    assert read_files(tmp_path / "shards") == files_before


@pytest.mark.parametrize(("option", "web_count"), [("--replace", 11), ("--append", 12)])
def test_restated_day_follows_the_option(tmp_path, option, web_count):
    write_shard(tmp_path / SHARD, DAY)
    import_rows(tmp_path, {"new.json": RESTATEMENTS["one changed row"]}, option)
    assert query_shard(tmp_path, "count_if(platform = 'WEB'), count_if(platform = 'IOS')") == [(web_count, 1)]


def test_two_versions_in_one_command_are_refused_even_with_replace(tmp_path):
    files = {"old.json": DAY, "new.json": RESTATEMENTS["one changed row"]}
    assert "new.json conflicts with old.json" in import_rows(tmp_path, files, "--replace", exit_code=1)
    assert "mutually exclusive" in import_rows(tmp_path, files, "--replace", "--append", exit_code=2)


@pytest.mark.parametrize(
    ("old_rows", "new_rows"),
    [(DAY[:6], DAY[6:]), (DAY[:10], DAY[2:]), (DAY[::3], DAY[1::3] + DAY[2::3]), (DAY[::2], DAY)],
    ids=["split by time", "overlapping times", "split by user", "superset"],
)
def test_parts_of_a_day_merge_without_an_option(tmp_path, old_rows, new_rows):
    write_shard(tmp_path / SHARD, old_rows)
    import_rows(tmp_path, {"new.json": new_rows})
    assert query_shard(tmp_path, "count(*), count(distinct event_timestamp)") == [(12, 12)]


def test_replace_overwrites_a_damaged_shard(tmp_path):
    (tmp_path / "shards").mkdir()
    (tmp_path / SHARD).write_bytes(b"PAR1")
    assert "import its day with --replace" in import_rows(tmp_path, {"new.json": DAY}, exit_code=1)
    import_rows(tmp_path, {"new.json": DAY}, "--replace")
    assert query_shard(tmp_path, "count(*)") == [(12,)]


def test_shard_written_by_a_concurrent_import_is_not_overwritten(tmp_path):
    def write_shard_after_steps(steps, title):
        yield from steps
        if title == "Writing shards":
            write_shard(tmp_path / SHARD, DAY)

    write_rows(tmp_path / "new.json", [ROW])
    with pytest.raises(UserError, match="Another process changed events_20240301"):
        import_files([tmp_path / "new.json"], tmp_path / "shards", track=write_shard_after_steps)
    assert query_shard(tmp_path, "count(*)") == [(12,)]


def nest_value(depth):
    return {"a": nest_value(depth - 1)} if depth else 1


INVALID_FILES = {
    "many-keys.json": ([ROW | {f"key_{number}": 1} for number in range(2000)], "limit of 200 fields"),
    "201-keys.json": ([ROW | {"geo": {f"key_{number}": 1 for number in range(201)}}], "have 201"),
    "17-levels.json": ([ROW | nest_value(17)], "limit of 16 levels"),
    "deep-cell.csv": ([ROW | {"a": "[" * 200_000 + "]" * 200_000}], "limit of 16 levels"),
    "exponent.csv": (change_rows([ROW], stream_id="2.10045E+09"), 'stream_id = "2.10045E+09"'),
    "comma.csv": ([*DAY, ROW | {"user_pseudo_id": "1000441,6293401995"}], '"#######,##########"'),
    "comma.json": (change_rows(DAY, user_pseudo_id="1000441,6293401995"), "user_pseudo_id values in a number format"),
    "float-user.csv": (change_rows([ROW], user_id="123.0"), "user_id values in a number format"),
    "number.json": (change_rows([ROW], user_pseudo_id=1000441.6293401995), "user_pseudo_id as a number"),
    "rounded.csv": ([ROW | {"user_pseudo_id": f"123456789{digit}.17093"} for digit in range(5)], "are rounded"),
}


@pytest.mark.parametrize("name", INVALID_FILES)
def test_invalid_file_is_refused_with_its_cause(tmp_path, name):
    rows, cause = INVALID_FILES[name]
    assert cause in import_rows(tmp_path, {name: rows}, exit_code=1)
    assert list((tmp_path / "shards").iterdir()) == []


def test_row_size_limit_is_16_mib(tmp_path):
    assert "limit of 16 MiB" in import_rows(tmp_path, {"a.csv": [ROW | {"user_id": "x" * 17 * 2**20}]}, exit_code=1)
    import_rows(tmp_path, {"b.csv": [ROW | {"user_id": "x" * 3_000_000}]})
    assert query_shard(tmp_path, "length(user_id)") == [(3_000_000,)]


def test_lossless_stream_id_is_restored_and_one_visitors_odd_id_is_kept(tmp_path):
    rows = change_rows([*DAY, ROW | {"user_pseudo_id": "1,2"} | nest_value(16)], stream_id="2100450278.0")
    import_rows(tmp_path, {"a.json": rows})
    assert query_shard(tmp_path, "list(distinct stream_id), min(user_pseudo_id)") == [(["2100450278"], "1,2")]
