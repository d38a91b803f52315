"""Edits and accidents of an operator. Each starts from three loaded days, the first expired, and one erased user."""

import os
import shutil

import pytest

from tests.support.project import NO_MODULES, Project
from tests.support.rows import event, page_view, write_export, write_shard

STORE = ("--select", "ga4_stored_events")
EVENTS = ("--select", "+ga4_events")
SESSION_DAYS = ("--select", "+ga4_session_days")
SCORE = {"params": [{"name": "score", "type": "int"}]}
EMAIL = "cy@mail.example"


def make_visits(day, count=1, user="u1", **columns):
    return [
        page_view(f"2024-03-{day:02} 10:{minute:02}", user=user, session=day, params={"score": day}, **columns)
        for minute in range(count)
    ]


# A duplicate and two events that differ only in a parameter have ids of their own kind.
SIBLINGS = [event("2024-03-01 11:00", "click", params={"target": target}) for target in ("a", "b", "b")]
ROWS = [
    *make_visits(1),
    *SIBLINGS,
    *make_visits(1, user="tablet"),
    *make_visits(2, url=f"https://shop.example/?to={EMAIL}"),
    *make_visits(3, count=20),
    *(row for day in (1, 2) for row in make_visits(day, user="laptop", user_id="ann")),
    event("2024-03-02 11:00", "logout", user="laptop"),
    event("2024-03-02 12:00", "login", user="laptop", user_id="bo"),
]
# Of ann's two events and the anonymous one on her laptop, none stays. Bo's on the same laptop does.
EXPECTED_COUNTS = [
    (1, "tablet", None, 1),
    (1, "u1", None, 3),
    (2, "laptop", "bo", 1),
    (2, "u1", None, 1),
    (3, "u1", None, 20),
]


@pytest.fixture(scope="module")
def restore_shop(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("operator"), ROWS, SCORE, ga4kit_modules=NO_MODULES)
    project.vars["ga4kit_properties"][0]["timezone"] = "Asia/Tokyo"
    project.succeed("run", *SESSION_DAYS)
    project.query(f"copy ga4_stored_events to '{project.root}/backup.parquet'")
    get_shard(project, 1).rename(project.root / "expired.parquet")
    project.run_operation("ga4kit_forget_user", user_id="ann")
    project.succeed("run", *SESSION_DAYS)
    return project.save_snapshot()


@pytest.fixture
def shop(restore_shop):
    return restore_shop()


def get_shard(shop, day, suffix=""):
    return shop.export / f"events_202403{day:02}{suffix}.parquet"


def count_events(shop, schema="main"):
    return shop.query(
        f"select day(event_date), user_pseudo_id, user_id, count(*) from {schema}.ga4_events group by all order by all"
    )


def assert_refused(shop, message):
    tables, rows = shop.list_tables(), shop.query("from main.ga4_stored_events as t order by t::varchar")
    assert message in shop.fail("run", *EVENTS)
    assert shop.list_tables() == tables
    assert shop.query("from main.ga4_stored_events as t order by t::varchar") == rows


def test_erasure_on_a_shared_device_keeps_the_other_users_events(shop):
    assert count_events(shop) == EXPECTED_COUNTS


def test_another_materialization_is_refused(shop):
    shop.models_config = {"+materialized": "view"}
    assert_refused(shop, "sets `materialized: view` on ga4_stored_events")


def test_a_new_schema_is_refused_until_the_store_is_moved(shop):
    shop.models_config = {"ga4kit": {"+schema": "ga4"}}
    assert_refused(shop, "dbt run-operation ga4kit_move_store")
    tables = shop.list_tables()
    assert "Would move" in shop.run_operation("ga4kit_move_store", dry_run=True)
    assert shop.list_tables() == tables

    shop.run_operation("ga4kit_move_store")
    shop.succeed("run", *EVENTS, "--full-refresh")
    assert count_events(shop, "main_ga4") == EXPECTED_COUNTS
    assert shop.query("select table_name from information_schema.tables where table_schema = 'main'") == []


def test_a_move_never_overwrites_another_store(shop):
    shop.models_config = {"ga4kit": {"+schema": "ga4"}}
    shop.query("create schema main_ga4; create table main_ga4.ga4_stored_events as from ga4_stored_events limit 1")
    assert "Nothing was dropped" in shop.fail("run-operation", "ga4kit_move_store", "--args", "{dry_run: false}")
    assert count_events(shop) == EXPECTED_COUNTS


def test_a_store_id_allows_a_second_store_in_one_target(shop):
    shop.models_config = {"ga4kit": {"+schema": "ga4"}}
    shop.succeed("run", *STORE, "--vars", "{ga4kit_store_id: trial}")
    assert shop.query("select distinct day(event_date) from main_ga4.ga4_stored_events order by 1") == [(2,), (3,)]


def test_a_new_property_id_is_refused_until_the_property_is_renamed(shop):
    shop.vars["ga4kit_properties"][0]["id"] = "new"
    assert_refused(shop, "is stored as property 1")
    shop.run_operation("ga4kit_rename_property", from_id=1, to_id="new")
    shop.succeed("run", *EVENTS, "--vars", "{ga4kit_reprocess_start: 2024-03-02}")
    assert count_events(shop) == EXPECTED_COUNTS

    # The ids of the expired day, and of all others, are those of a first build under the new id.
    ids = "select event_id, is_duplicate from ga4_stored_events where user_pseudo_id = 'u1' order by 1"
    renamed = shop.query(ids)
    shop.drop_database()
    shutil.copy(shop.root / "expired.parquet", get_shard(shop, 1))
    shop.succeed("run", *STORE)
    assert renamed == shop.query(ids)


@pytest.mark.parametrize("forgotten_id", ["1", "renamed"])
def test_a_forgotten_propertys_export_keeps_its_erasures_under_a_new_id(shop, forgotten_id):
    if forgotten_id != "1":
        shop.run_operation("ga4kit_rename_property", from_id=1, to_id=forgotten_id)
    shop.run_operation("ga4kit_forget_property", property_id=forgotten_id)
    shop.vars["ga4kit_properties"][0]["id"] = "new"
    shop.succeed("run", *STORE)
    assert count_events(shop) == [row for row in EXPECTED_COUNTS if row[0] > 1]


def test_a_copy_of_the_export_under_a_new_id_is_refused(shop):
    shutil.copytree(shop.export, shop.root / "copy", copy_function=shutil.copyfile)
    shop.vars["ga4kit_properties"] = [{"id": "new", "path": str(shop.root / "copy")}]
    assert_refused(shop, "is stored as property 1")


def test_a_removed_property_keeps_its_time_zone(shop):
    write_export(shop.root / "second", make_visits(4))
    shop.vars["ga4kit_properties"] = [{"id": "2", "path": str(shop.root / "second")}]
    shop.succeed("run", *EVENTS)
    hours = "select distinct property_id, hour(event_local_time) from ga4_events where day(event_date) > 2 order by 1"
    assert shop.query(hours) == [("1", 19), ("2", 10)]


def test_a_fraction_of_a_stored_day_replaces_it_only_on_request(shop):
    row_counts = []
    for count in (9, 10, 0):
        write_shard(get_shard(shop, 3), make_visits(3, count))
        shop.succeed("run", *STORE)
        row_counts.append(shop.value("select count(*) from ga4_stored_events where day(event_date) = 3"))
    assert row_counts == [20, 10, 10]
    assert "events_20240303.parquet has 0 rows, where 10 are stored" in shop.log

    shop.run_operation("ga4kit_accept_shards", first_day="2024-03-01", last_day="2024-03-03")
    shop.succeed("run", *STORE)
    assert count_events(shop) == EXPECTED_COUNTS[:-1]


def test_a_shard_that_loses_a_part_does_not_replace_its_day(shop):
    for part in range(4):
        write_shard(get_shard(shop, 4, f"_{part:012}"), make_visits(4, user=f"part{part}"))
    shop.succeed("run", *STORE)
    get_shard(shop, 4, "_000000000003").unlink()
    shop.succeed("run", *STORE)
    assert "lacks a numbered file and has 3 rows, where 4 are stored" in shop.log
    assert shop.value("select count(*) from ga4_events where day(event_date) = 4") == 4


def test_a_shard_with_damaged_pages_blocks_only_itself_after_one_failed_run(shop):
    write_export(shop.export, make_visits(4) + make_visits(5))
    content = get_shard(shop, 4).read_bytes()
    get_shard(shop, 4).write_bytes(content[:4] + bytes(2000) + content[2004:])
    assert "Scanning " + str(get_shard(shop, 4)) in shop.fail("run", *STORE)
    shop.succeed("run", *STORE)
    assert "events_20240304.parquet has damaged data" in shop.log
    assert count_events(shop) == [*EXPECTED_COUNTS, (5, "u1", None, 1)]


def test_a_damaged_shard_does_not_hold_up_an_erasure_on_its_day(shop):
    shop.run_operation("ga4kit_forget_user", user_id="bo")
    get_shard(shop, 2).write_bytes(b"")
    shop.succeed("run", *STORE)
    assert count_events(shop) == [row for row in EXPECTED_COUNTS if row[2] != "bo"]


def test_a_shard_rewritten_with_equal_size_and_time_is_loaded(shop):
    shard = get_shard(shop, 3)
    before = shard.stat()
    write_shard(shard, make_visits(3, count=20, user="u2"))
    os.utime(shard, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert shard.stat().st_size == before.st_size
    shop.succeed("run", *STORE)
    assert count_events(shop)[-1] == (3, "u2", None, 20)


def test_a_restored_backup_is_erased_again(shop):
    shop.query(f"create or replace table ga4_stored_events as from '{shop.root}/backup.parquet'")
    shop.succeed("run", *STORE)
    assert count_events(shop) == EXPECTED_COUNTS


def test_a_store_without_its_erasures_is_refused(shop):
    shop.query("drop table ga4_stored_events__erasures")
    assert_refused(shop, "is missing, so a run would load erased data again")


def test_a_device_that_an_erased_user_logs_in_on_later_is_erased_on_all_days(shop):
    write_export(shop.export, [*make_visits(4, user="tablet", user_id="ann"), *make_visits(5, user="tablet")])
    shop.succeed("run", *STORE)
    assert count_events(shop) == EXPECTED_COUNTS[1:]


def test_erasure_reaches_switched_off_models_and_copies_left_by_a_killed_run(shop):
    shop.write(
        "models/mine.sql",
        """{{ ga4kit.daily_table("event_date") }} {% set events = ref("ga4kit", "ga4_events") %}
        select event_date, user_id from {{ events }} where {{ ga4kit.days_of(events, "event_date") }}""",
    )
    shop.models_config = {"shop": {"+schema": "own"}}
    shop.succeed("run", "--select", "ga4_stored_events", "mine")
    assert shop.value("select count(user_id) from main_own.mine") == 1
    shop.query("create table ga4_stored_events__next_0123abcd as from ga4_stored_events")
    shop.query("create table not_ours__next_0123abcd as select 1")

    (shop.root / "models" / "mine.sql").unlink()
    shop.models_config = {}
    shop.run_operation("ga4kit_forget_user", user_id="bo")
    shop.succeed("run", *STORE)
    assert shop.value("select count(user_id) from main_own.mine") == 0
    assert [name for name in shop.list_tables() if "__next" in name] == ["main.not_ours__next_0123abcd"]


def test_redaction_reaches_the_days_whose_export_was_unreachable(shop):
    shop.configure(SCORE | {"pii": {"redact": True}})
    shop.export.rename(shop.root / "away")
    shop.succeed("run", *STORE)
    (shop.root / "away").rename(shop.export)
    shop.succeed("run", *STORE)
    assert shop.query("select distinct page_query from ga4_stored_events where page_query != ''") == [("to=[email]",)]


def test_an_empty_config_macro_is_refused(shop):
    shop.write("macros/ga4kit_config.sql", "")
    assert_refused(shop, "ga4kit_config.sql is missing or empty")


def test_a_parameter_that_returns_after_a_capped_run_is_filled_on_all_days(shop):
    shop.configure({})
    shop.succeed("run", *STORE, "--vars", "{ga4kit_max_days_per_run: 1}")
    shop.configure(SCORE)
    shop.succeed("run", *STORE)
    assert shop.query("select distinct score from ga4_stored_events where event_name = 'page_view' order by 1") == [
        (1,),
        (2,),
        (3,),
    ]


def test_a_session_column_that_fails_leaves_no_trace_once_it_is_removed(shop):
    before = shop.records("from ga4_session_days order by all")
    column = {"kind": "sql", "name": "cast(event_name as int64)", "column": "broken", "aggregate": "first"}
    shop.configure(SCORE | {"sessions": {"columns": [column]}})
    assert "Could not convert" in shop.fail("run", *SESSION_DAYS)
    shop.configure(SCORE)
    write_export(shop.export, make_visits(4))
    shop.succeed("run", *SESSION_DAYS)
    assert shop.records("from ga4_session_days where day(event_date) < 4 order by all") == before
