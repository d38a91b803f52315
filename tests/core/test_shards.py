"""Which files are read, in which schemas, and what is said of those that cannot be."""

import copy

import duckdb
import pytest

from ga4kit import export_schema
from tests.support.project import NO_MODULES, Project
from tests.support.rows import event, item, key_values, write_shard
from tests.support.shell import run

EVENTS = ("--select", "+ga4_events")

SCHEMA_2018 = {
    "event_name": "string",
    "event_date": "string",
    "event_timestamp": "int",
    "event_params": export_schema.shapes()["event_params"],
    "user_pseudo_id": "string",
    "geo": {"continent": "string", "country": "string", "city": "string"},
    "stream_id": "int",
    "privacy_info": {"analytics_storage": "int"},
    "user_properties": [{"key": "int", "value": {"string_value": "int"}}],
}


def future_schema():
    shapes = copy.deepcopy(export_schema.shapes())
    shapes["geo"] = {"planet": "string"} | dict(reversed(shapes["geo"].items()))
    shapes["items"][0]["weight"] = "float"
    return shapes | {"brand new": {"depth": "int", "unused": "int"}}


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("shards"), ga4kit_modules=NO_MODULES)
    project.export = project.root / "it's [an] export"
    project.vars["ga4kit_properties"][0]["path"] = str(project.export)

    def write(name, day, label, shapes=None, **columns):
        write_shard(project.export / f"{name}.parquet", [event(f"2024-03-{day:02} 10:00", label, **columns)], shapes)

    place = {"country": "Norway", "city": "Oslo"}
    write("events_20240301", 1, "old", SCHEMA_2018, geo=place, stream_id=7)
    write("events_20240302", 2, "today", geo=place, properties={"tier": "gold"})
    write(
        "events_20240303", 3, "future", future_schema(),
        geo=place | {"planet": "Earth"}, items=[item("a", weight=1.5), item("b")], **{"brand new": {"depth": 3}},
    )  # fmt: skip
    for kind in ("", "fresh_", "intraday_"):
        write(f"events_{kind}20240304", 4, f"{kind}row")
    for kind in ("fresh_", "intraday_"):
        write(f"events_{kind}20240305", 5, f"{kind}row")
    write("events_intraday_20240306", 6, "intraday_row")
    write("events_20240307_000000000000", 7, "part_one")
    write("events_20240307_000000000001", 7, "part_two", SCHEMA_2018, stream_id=7)
    write("events_20240307_backup", 7, "backup")
    write("events_20240308", 9, "misdated")
    project.build(*EVENTS)
    return project


def test_every_schema_gives_the_same_columns(shop):
    rows = shop.query(
        "select event_name, geo.country, city, stream_id, len(items) from ga4_events"
        " where city is not null order by event_date"
    )
    assert rows == [
        ("old", "Norway", "Oslo", "7", 0),
        ("today", "Norway", "Oslo", "1", 0),
        ("future", "Norway", "Oslo", "1", 2),
    ]
    assert (
        shop.value("select user_properties[1].value.string_value from ga4_events where event_name = 'today'") == "gold"
    )


def test_values_with_no_column_are_stored_too(shop):
    rows = shop.query("select event_name, unnest(extra_fields, recursive := true) from ga4_events order by all")
    assert rows == [
        ("future", "brand new.depth", "3"),
        ("future", "geo.planet", '"Earth"'),
        ("future", "items.weight", '[{"value":1.5},{"value":null}]'),
        ("misdated", "event_date", '"20240309"'),
    ]


def test_daily_beats_fresh_beats_intraday_and_parts_make_one_shard(shop):
    rows = shop.query(
        "select day(event_date), export_kind, event_name from ga4_events"
        " where day(event_date) between 4 and 7 order by all"
    )
    assert rows == [
        (4, "daily", "row"),
        (5, "fresh", "fresh_row"),
        (6, "intraday", "intraday_row"),
        (7, "daily", "part_one"),
        (7, "daily", "part_two"),
    ]


def truncated(path):
    write_shard(path, [event("2024-03-20 10:00", event_params=key_values({}))])
    path.write_bytes(path.read_bytes()[:2000])


def write_damaged_footer(path):
    write_shard(path, [event("2024-03-20 10:00")])
    content = path.read_bytes()
    path.write_bytes(content[:-3000] + b"\xff" * 500 + content[-2500:])


UNREADABLE = "is cut short or is not Parquet"
BAD_FILES = {
    "events_20240320": (truncated, UNREADABLE),
    "events_20240321": (lambda path: path.touch(), UNREADABLE),
    "events_20240322": (lambda path: path.write_text("event_name,event_count\npage_view,3\n"), UNREADABLE),
    "events_20240323": (write_damaged_footer, UNREADABLE),
    "events_20240324": (
        lambda path: duckdb.sql("select 1 as price").write_parquet(str(path)),
        "is no GA4 export: it lacks event_name",
    ),
    "events_20240306": (lambda path: write_shard(path, []), "has 0 rows, where 1 are stored"),
    "events_99991231": (lambda path: write_shard(path, [event("2024-03-25 10:00")]), "is dated before 1970 or more"),
}


def test_bad_files_are_named_and_block_only_themselves(shop):
    events = "select * from ga4_events where day(event_date) != 20 order by event_id"
    before = shop.query(events)
    write_shard(shop.export / "events_intraday_20240320.parquet", [event("2024-03-20 10:00", "lesser")])
    for name, (write, _) in BAD_FILES.items():
        write(shop.export / f"{name}.parquet")
    shop.build(*EVENTS)
    assert [name for name, (_, fault) in BAD_FILES.items() if f"{name}.parquet {fault}" not in shop.log] == []
    assert shop.query(events) == before
    assert shop.query("select event_name from ga4_events where day(event_date) = 20") == [("lesser",)]

    status = run(shop.root, "ga4kit", "status")
    assert "events_99991231.parquet is dated before 1970" in status
    assert "Missing     11 days (2024-03-09..2024-03-19)" in status
    assert "forget 0 rows" in shop.run_operation("ga4kit_forget_days", first_day="9999-12-31", last_day="9999-12-31")
    for name in BAD_FILES:
        (shop.export / f"{name}.parquet").unlink()


def assert_refused(shop, message):
    before = shop.query("select * from ga4_events order by event_id")
    log = shop.fail("build", *EVENTS)
    assert message in log
    assert "Traceback" not in log
    assert shop.query("select * from ga4_events order by event_id") == before


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"ga4kit_properties": None}, "var ga4kit_properties must list where each export is"),
        ({"ga4kit_properties": [{"id": "1", "path": "nowhere"}]}, "found no shards named events_YYYYMMDD in nowhere"),
        ({"ga4kit_properties": [{"id": "1", "pth": "x"}]}, 'unknown key of ga4kit_properties "pth"'),
        ({"ga4kit_properties": [{"id": id_, "path": "x"} for id_ in "12"]}, "two properties of ga4kit_properties have"),
        ({"ga4kit_start_dat": "2024-01-01"}, 'unknown var "ga4kit_start_dat"'),
        ({"ga4kit": {"start_date": "2024-01-01"}}, "Rename it to ga4kit_start_date"),
        ({"shop": {"ga4kit_start_date": "2024-01-01"}}, "Move it directly under `vars:`"),
        ({"ga4kit_start_date": "2024-02-30"}, '"2024-02-30", which is no date'),
        ({"ga4kit_modules": {"atribution": False}}, 'unknown key of ga4kit_modules "atribution"'),
    ],
)
def test_a_bad_var_is_named_and_nothing_changes(shop, monkeypatch, variables, message):
    monkeypatch.setattr(shop, "vars", shop.vars | variables)
    assert_refused(shop, message)
