"""The meter on cases worked out from Google's documentation. Each group names the page and section."""

import duckdb
import pytest

from benchmarks.meter import bill
from benchmarks.meter.bill import MIB
from tests.bigquery.harness import offline
from tests.bigquery.harness.server import sizes

# Each leaf has a digit of its own, so a total says how many days of which leaf were read.
DAY, ID, NAME, KEY, TEXT, NUMBER = 1, 10, 100, 1_000, 10_000, 100_000
LEAVES = {
    "day": DAY,
    "id": ID,
    "name": NAME,
    "params.key": KEY,
    "params.value.text": TEXT,
    "params.value.number": NUMBER,
}
ROW = sum(LEAVES.values())
COLUMNS = "(day date, id int64, name string, params array<struct<key string, value struct<text string, number int64>>>)"
TABLES = f"""
    create table `p.d.events` {COLUMNS} partition by day;
    create table `p.d.source` {COLUMNS} partition by day cluster by name;
    create table `p.d.plain` {COLUMNS};
    create table `p.d.large` (id int64);
    create view `p.d.thin` as select day as event_date, * except (day) from `p.d.events`;
    create view `p.d.ranked` as select *, row_number() over (partition by id order by name) as place from `p.d.events`;
"""
FOUR_DAYS = {f"2018-01-0{day}": LEAVES for day in (1, 2, 3, 4)}


def bill_of(sql):
    large = {"": {"id": 25 * MIB + 1}}
    catalog = offline.catalog_of(TABLES, events=FOUR_DAYS, source=FOUR_DAYS, plain={"": LEAVES}, large=large)
    (statement,) = offline.run(catalog, sql)
    assert statement.error is None
    return bill.of_statement(statement)


def test_sizes_follow_the_table_of_data_types():
    """ "Data types", "Data type sizes"."""
    table = duckdb.sql("""
        select * from (values
            (date '2018-01-01', 1::bigint, true, 'né', 1.5::decimal(38, 9),
                [{'k': 'ab', 'v': 1.0::double}, {'k': '', 'v': null}]),
            (date '2018-01-01', null, false, null, null, []),
            (date '2018-01-02', 2, null, '', null, null)
        ) as t(day, n, flag, word, amount, pairs)
    """)
    assert sizes.by_day(table, "day") == {
        "2018-01-01": {"day": 16, "n": 8, "flag": 2, "word": 5, "amount": 16, "pairs.k": 6, "pairs.v": 8},
        "2018-01-02": {"day": 8, "n": 8, "flag": 0, "word": 2, "amount": 0, "pairs.k": 0, "pairs.v": 0},
    }


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        ("select * from `p.d.plain`", ROW),
        ("select * from `p.d.plain` limit 1", ROW),
        ("select * from `p.d.plain` limit 0", 0),
        ("select * except (params) from `p.d.plain`", DAY + ID + NAME),
        ("select count(*) from `p.d.plain`", 0),
        ("select id from `p.d.plain` where name = 'a' order by day", DAY + ID + NAME),
        ("with everything as (select * from `p.d.plain`) select id from everything", ID),
        ("with unused as (select * from `p.d.plain`) select 1", 0),
        ("select id from (select distinct id, name from `p.d.plain`)", ID + NAME),
        ("select id from (select * from `p.d.plain` union all select * from `p.d.source`)", 5 * ID),
        ("select (select value.text from unnest(params) where key = 'a') from `p.d.plain`", KEY + TEXT),
        ("select param.value.number from `p.d.plain`, unnest(params) as param", NUMBER),
        ("select array_length(params) from `p.d.plain`", KEY),
        ("select pair.a from (select struct(id as a, name as b) as pair from `p.d.plain`)", ID),
        ("select to_json_string(whole) from `p.d.plain` as whole", ROW),
        ("select a.id, b.id from `p.d.plain` as a join `p.d.plain` as b using (name)", ID + NAME),
    ],
)
def test_a_query_pays_for_the_columns_it_uses(sql, expected):
    """ "Estimate and control costs", "Query size calculation"."""
    assert bill_of(sql).processed == expected


@pytest.mark.parametrize(
    ("condition", "days"),
    [
        ("day = '2018-01-02'", 1),
        ("day > '2018-01-02'", 2),
        ("'2018-01-02' > day", 1),
        ("day between '2018-01-02' and '2018-01-04'", 3),
        ("day in ('2018-01-01', '2018-01-04', '2019-01-01')", 2),
        ("day = '2018-01-01' or day >= '2018-01-03'", 3),
        ("day >= date_sub('2018-01-04', interval 1 day)", 2),
        ("date_add(day, interval 1 day) < '2018-01-03'", 1),
        ("id = 1234 and day = '2018-01-02'", 1),
        ("id = 1234 or day = '2018-01-02'", 4),
        ("day = (select date '2018-01-02')", 4),
        ("day >= date_from_unix_date(id)", 4),
        ("format_date('%F', day) = '2018-01-02'", 4),
    ],
)
def test_only_a_constant_filter_prunes(condition, days):
    """ "Query partitioned tables", "Best practices for partition pruning"."""
    assert bill_of(f"select id from `p.d.events` where {condition}").processed == days * (DAY + ID)


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        ("select id from `p.d.thin` where event_date = '2018-01-02'", DAY + ID),
        ("select id from `p.d.ranked` where day = '2018-01-02'", DAY + ID),
        ("select place from `p.d.ranked` where day = '2018-01-02'", 4 * (DAY + ID + NAME)),
        ("select * from (select day, sum(id) from `p.d.events` group by day) where day = '2018-01-02'", DAY + ID),
        ("select * from (select max(day) as day from `p.d.events`) where day = '2018-01-02'", 4 * DAY),
        ("select * from (select day from `p.d.events` limit 9) where day = '2018-01-02'", 4 * DAY),
        ("select 1 from `p.d.events` as e join `p.d.source` as s using (day) where e.day = '2018-01-02'", 5 * DAY),
        (
            """select 1 from `p.d.events` as e left join `p.d.source` as s
            on e.day = '2018-01-02' and s.day = '2018-01-02'""",
            5 * DAY,
        ),
    ],
)
def test_a_filter_reaches_a_table_only_where_that_keeps_the_result(sql, expected):
    assert bill_of(sql).processed == expected


def test_a_wildcard_pays_for_the_shards_that_its_suffix_filter_leaves():
    """ "Query multiple tables using a wildcard table"."""
    shards = {f"shard_2018010{day}": {"": LEAVES} for day in (1, 2, 3)}
    catalog = offline.catalog_of("".join(f"create table `p.d.{name}` {COLUMNS};" for name in shards), **shards)
    query = "select id from `p.d.shard_*` where {} > '2018-01-01';"
    statements = offline.run(catalog, query.format("parse_date('%Y%m%d', _table_suffix)") + query.format("day"))
    assert [bill.of_statement(statement).processed for statement in statements] == [2 * ID, 3 * (DAY + ID)]


MERGE = "merge `p.d.events` as t using `p.d.source` as s on "


@pytest.mark.parametrize(
    ("sql", "read", "replaced_days"),
    [
        ("insert `p.d.plain` (id) select id from `p.d.source`", 4 * ID, 0),
        ("insert `p.d.plain` (id) values (1)", 0, 0),
        ("update `p.d.plain` set id = 1 where name = 'a'", ID + NAME, 1),
        ("delete `p.d.plain` where id = 1", ID, 1),
        ("delete `p.d.events` where day in ('2018-01-01', '2018-01-02')", 0, 0),
        ("delete `p.d.source` where day in ('2018-01-01', '2018-01-02')", 2 * DAY, 2),
        ("delete `p.d.events` where day = '2018-01-01' and id = 21", DAY + ID, 1),
        (MERGE + "t.id = s.id when not matched then insert (name) values (s.name)", 8 * ID + 4 * NAME, 0),
        (
            MERGE
            + """t.id = s.id when matched and t.day = '2018-01-01' then delete
            when matched and t.day = '2018-01-02' then delete
            when not matched by source and t.day = '2018-01-03' then delete""",
            3 * (DAY + ID) + 4 * ID,
            3,
        ),
        (
            MERGE
            + "t.id = s.id when matched and t.day = '2018-01-01' then delete when not matched by source then delete",
            4 * (DAY + ID) + 4 * ID,
            4,
        ),
        (
            MERGE
            + """false when not matched and s.day = '2018-01-01' then insert (id) values (s.id)
            when not matched by source and t.day = '2018-01-01' then delete""",
            DAY + ID + DAY,
            1,
        ),
        (
            MERGE + "t.id = s.id and t.day = '2018-01-01' and s.day = '2018-01-01' when matched then delete",
            2 * (DAY + ID),
            1,
        ),
    ],
)
def test_dml_also_pays_for_the_partitions_it_changes(sql, read, replaced_days):
    """ "DML syntax", "On-demand query size calculation"; "Pruning partitions when using a MERGE statement"."""
    assert bill_of(sql).processed == read + replaced_days * ROW


@pytest.mark.parametrize(
    ("sql", "mebibytes"),
    [
        ("select 1", 0),
        ("select id from `p.d.plain`", 10),
        ("select id from `p.d.plain` join `p.d.thin` using (id)", 20),
        ("select id from `p.d.large`", 26),
        ("select id from `p.d.large` join `p.d.plain` using (id)", 36),
        ("select table_name from `p.d.INFORMATION_SCHEMA.TABLES`", 10),
        ("select table_id from `p.d.__TABLES__`", 0),
    ],
)
def test_each_table_costs_ten_mebibytes_at_least(sql, mebibytes):
    """ "Estimate and control costs", on the minimum per referenced table."""
    assert bill_of(sql).billed == mebibytes * MIB
