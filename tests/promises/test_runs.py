"""What a run reads and writes, shown from its log and from the statements that it sends."""

import re
import shutil

import duckdb
import pytest

from tests.promises import faults
from tests.support.project import CORE, Project
from tests.support.rows import page_view, purchase, write_export, write_shard

EVENTS = ("--select", "+ga4_events")


def day(n, user="u1", **rest):
    return [page_view(f"2024-03-{n:02} 10:00", user=user, session=n, params={"score": n}, **rest)]


ROWS = [
    *(row for n in range(1, 6) for row in day(n)),
    *day(2, "ann-laptop", user_id="ann"),
    *day(3, "ann-laptop"),
    *day(4, "ann-phone", user_id="ann"),
    purchase("2024-03-04 11:00", "t1", 10.0, user="ann-phone", session=4),
]


@pytest.fixture(scope="module")
def restore_shop(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("runs"), ROWS)
    project.build()
    return project.save_snapshot()


@pytest.fixture
def shop(restore_shop):
    return restore_shop()


def shards_read(shop):
    reads = [sql for sql in shop.statements if "insert into" in sql]
    return sorted({name for sql in reads for name in re.findall(r"(\w+/events_\w+)\.parquet", sql)})


def tables_written(shop):
    return {name for sql in shop.statements for name in re.findall(r'(?:insert|merge) into \S*"(\w+)"', sql)}


def days_loaded(shop):
    return [n for (n,) in shop.query("select distinct day(event_date) from ga4_events order by 1")]


def shard(shop, n, kind=""):
    return shop.export / f"events_{kind}202403{n:02}.parquet"


def operate(shop, operation, arguments):
    shop.succeed("run-operation", operation, "--args", f"{{{arguments}}}")
    return shop.log


def test_a_run_with_no_change_reads_no_shard_and_writes_no_table(shop):
    shop.build()
    assert not [sql for sql in shop.statements if "read_parquet" in sql or "parquet_schema" in sql]
    assert not [
        sql for sql in shop.statements if re.search(r"(insert into|merge into|delete from|create table)\s", sql)
    ]
    assert "ga4_stored_events: up to date" in shop.log


def test_only_the_changed_shards_are_read_and_the_plan_says_why(shop):
    write_shard(shard(shop, 2), day(2))
    write_shard(shard(shop, 9, "intraday_"), day(9))
    shop.build(*CORE)
    assert shards_read(shop) == ["export/events_20240302", "export/events_intraday_20240309"]
    assert "ga4_stored_events: changed 2024-03-02; new 2024-03-09" in shop.log
    assert "ga4_session_days: inputs changed 2024-03-02; new 2024-03-09" in shop.log
    assert days_loaded(shop) == [1, 2, 3, 4, 5, 9]
    assert shop.query("select user_pseudo_id from ga4_events where day(event_date) = 2") == [("u1",)]


def test_a_leftover_intraday_shard_never_replaces_an_expired_daily_one(shop):
    shard(shop, 5).unlink()
    write_shard(shard(shop, 5, "intraday_"), day(5, "early"))
    shop.build(*EVENTS, "--full-refresh")
    assert shop.query("select user_pseudo_id, export_kind from ga4_events where day(event_date) = 5") == [
        ("u1", "daily")
    ]


def test_a_vanished_export_deletes_nothing_and_a_new_parameter_is_filled_for_it(shop):
    shutil.rmtree(shop.export)
    shop.configure({"params": [{"name": "score", "type": "int"}]})
    shop.build(*CORE)
    assert shop.query("select score from ga4_events where user_pseudo_id = 'u1' order by 1") == [
        (1,),
        (2,),
        (3,),
        (4,),
        (5,),
    ]
    assert "ga4_session_sources" not in tables_written(shop)


def test_a_changed_rule_rebuilds_only_what_it_touches(shop):
    shop.configure({"sessions": {"lookback_days": 1}})
    shop.build(*CORE)
    assert tables_written(shop) == {"ga4_stored_sessions", "ga4_stored_sessions__progress", "ga4_stored_events__checks"}


def test_a_changed_comment_rebuilds_nothing(shop):
    model = """{{{{ ga4kit.daily_table("event_date") }}}} {{% set events = ref("ga4kit", "ga4_events") %}}
        select event_date, {} as label from {{{{ events }}}} where {{{{ ga4kit.days_of(events, "event_date") }}}}"""
    outcomes = []
    for label in ("'a -- b'", "/* it's */ 'a -- b' -- why\n", "'a -- c'"):
        shop.write("models/mine.sql", model.format(label))
        shop.build("--select", "mine")
        outcomes.append("mine" in tables_written(shop))
    assert outcomes == [True, False, True]


def test_columns_are_looked_at_only_when_an_input_may_have_new_ones(shop):
    shop.write(
        "models/mine.sql",
        """{{ ga4kit.daily_table("event_date") }} {% set events = ref("ga4kit", "ga4_events") %}
        select * from {{ events }} where {{ ga4kit.days_of(events, "event_date") }}""",
    )
    shop.build("--select", "+mine")
    write_shard(shard(shop, 6), day(6))
    shop.build("--select", "+mine")
    assert "mine" in tables_written(shop)
    assert not [sql for sql in shop.statements if "limit 0" in sql]

    # Under the cap no stored day changes, so only the inputs' set-up tells of the new column.
    shop.configure({"params": [{"name": "score", "type": "int"}]})
    write_shard(shard(shop, 7), day(7))
    shop.build("--select", "+mine", "--vars", "{ga4kit_max_days_per_run: 1}")
    assert shop.query("select day(event_date), score from mine where score is not null") == [(7, 7)]


def test_adding_a_property_loads_only_that_property(shop):
    write_export(shop.root / "second", day(3))
    shop.vars["ga4kit_properties"] = [*shop.vars["ga4kit_properties"], {"id": "2", "path": str(shop.root / "second")}]
    shop.build(*EVENTS)
    assert shards_read(shop) == ["second/events_20240303"]


def test_a_date_range_is_reprocessed(shop):
    shop.build(*EVENTS, "--vars", "{ga4kit_reprocess_start: 2024-03-02, ga4kit_reprocess_end: 2024-03-03}")
    assert shards_read(shop) == ["export/events_20240302", "export/events_20240303"]


def test_a_cap_takes_the_newest_days_and_later_runs_catch_up(shop):
    shop.drop_database()
    loaded = []
    for _ in range(3):
        shop.build(*EVENTS, "--vars", "{ga4kit_max_days_per_run: 2}")
        loaded.append(days_loaded(shop))
    assert loaded == [[4, 5], [2, 3, 4, 5], [1, 2, 3, 4, 5]]


def test_a_first_build_resumes_after_its_last_whole_batch(shop):
    def fail_second_batch(sql):
        if "insert into" in sql and "events_20240303" in sql:
            raise duckdb.IOException("planted fault")

    shop.drop_database()
    with faults.before_each_statement(fail_second_batch):
        shop.fail("build", *EVENTS, "--vars", "{ga4kit_batch_days: 2}")
    shop.build(*EVENTS)
    assert shards_read(shop) == [f"export/events_2024030{n}" for n in (1, 2, 3)]
    assert days_loaded(shop) == [1, 2, 3, 4, 5]


def test_of_two_runs_that_overlap_the_later_is_refused(shop):
    def write_as_another_run(sql):
        if "insert into" in sql:
            with duckdb.connect(str(shop.database)) as other:
                other.execute("update ga4_stored_events__progress set version = version + 1 where property_id is null")

    write_shard(shard(shop, 6), day(6))
    with faults.before_each_statement(write_as_another_run):
        shop.fail("build", *EVENTS)
    assert days_loaded(shop) == [1, 2, 3, 4, 5]
    shop.build(*EVENTS)
    assert days_loaded(shop) == [1, 2, 3, 4, 5, 6]


def test_a_lost_ledger_loses_no_expired_day(shop):
    shard(shop, 1).unlink()
    write_shard(shard(shop, 1, "intraday_"), [])
    shop.query("drop table ga4_stored_events__progress")
    shop.build(*CORE)
    assert days_loaded(shop) == [1, 2, 3, 4, 5]


def test_a_newer_stored_format_is_refused(shop):
    shop.query("""update ga4_stored_events__progress set fingerprint = '{"format": 2}' where property_id is null""")
    assert "is stored in format 2" in shop.fail("build", *EVENTS)


def test_a_reconciliation_that_is_off_fails_its_test(shop):
    shop.query("update ga4_reconciliation set kept_rows = kept_rows - 1")
    assert "ga4_reconciliation_adds_up" in shop.fail("test", "--select", "ga4_reconciliation")


def test_a_forgotten_user_leaves_every_table_and_stays_gone(shop):
    assert "would erase 4 rows on 3 days and 2 devices" in operate(shop, "ga4kit_forget_user", "user_id: ann")
    assert shop.query("select * from duckdb_tables() where table_name like '%erasures'") == []

    shard(shop, 2).unlink()
    operate(shop, "ga4kit_forget_user", "user_id: ann, dry_run: false")
    for options in ((), ("--full-refresh", *CORE)):
        shop.build(*options)
        for (table,) in shop.query("select table_name from duckdb_tables()"):
            assert shop.query(rf"select * from {table} as t where regexp_matches(t::varchar, '\bann\b')") == [], table
        assert shop.query("select sum(kept_rows), sum(erased_rows) from ga4_reconciliation") == [(5, 4)]


def test_forgotten_days_stay_unread_though_their_shards_remain(shop):
    days = "first_day: 2024-03-02, last_day: 2024-03-04"
    assert "would forget 7 rows on 3 days" in operate(shop, "ga4kit_forget_days", days)
    operate(shop, "ga4kit_forget_days", f"{days}, dry_run: false")
    shop.build(*CORE, "--full-refresh")
    assert days_loaded(shop) == [1, 5]
    assert shop.value("select count(*) from ga4_transactions") == 0

    operate(shop, "ga4kit_forget_property", "property_id: 1, dry_run: false")
    shop.build(*CORE)
    assert shop.value("select count(*) from ga4_sessions") == 0


def test_stripping_rewrites_an_expired_day_only_on_request(shop):
    urls = "select page_query from ga4_events where day(event_date) > 5 order by event_date"
    write_export(
        shop.export, [*day(6, url="https://shop.example/?a=1&key=x"), *day(7, url="https://shop.example/?key=x&b=2")]
    )
    shop.build(*EVENTS)
    ids = shop.query("select event_id from ga4_events order by 1")
    shard(shop, 6).unlink()

    shop.configure({"strip_query_params": ["key"]})
    shop.build(*EVENTS)
    assert shop.query(urls) == [("a=1&key=x",), ("b=2",)]

    operate(shop, "ga4kit_scrub_days", "first_day: 2024-03-01, last_day: 2024-03-31, dry_run: false")
    shop.build(*EVENTS)
    assert shop.query(urls) == [("a=1",), ("b=2",)]
    assert shop.query("select event_id from ga4_events order by 1") == ids
