"""The type check and each rule fail on a planted fault, and pass its mended twin."""

import pytest

from tests.bigquery.harness import offline, rules

TABLES = """
    create table `p.d.events` (day date, id int64, name string, tags array<string>) partition by day;
    create table `p.d.guarded` (day date, id int64) partition by day options (require_partition_filter = true);
    create view `p.d.thin` as select * from `p.d.guarded`;
"""
STORE = "create table `p.d.out` as "


def run(sql):
    return offline.run(offline.catalog_of(TABLES), sql)


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        ("select id::string from `p.d.events`", "Syntax error"),
        ("select list_filter(tags) from `p.d.events`", "Function not found"),
        ("select 1 from `p.d.events` where id = name", "No matching signature"),
        ("select cast(id as double) from `p.d.events`", "Type not found"),
        ("select name, count(*) from `p.d.events`", "neither grouped nor aggregated"),
        ("select 1 where false", "without FROM"),
        ("insert `p.d.events` (id) select name from `p.d.events`", "cannot be inserted"),
        ("alter table `p.d.events` rename to old; select id from `p.d.events`", "Table not found"),
    ],
)
def test_the_analyzer_refuses(sql, message):
    (error,) = rules.type_errors(run(sql))
    assert message in error


@pytest.mark.parametrize(
    ("template", "faulty", "sound", "message"),
    [
        (
            "select (select max(o.id) from {} as o where o.id < e.id) from `p.d.events` as e",
            "`p.d.events`",
            "unnest([struct(1 as id)])",
            "correlated",
        ),
        (
            "with other as (select 1 as id) select exists(select 1 from other where id < {}) from `p.d.events` as e",
            "e.id",
            "1",
            "correlated",
        ),
        (
            STORE + "with made as (select array_agg(name{}) as a from `p.d.events`) select * from made",
            "",
            " ignore nulls",
            "NULL element",
        ),
        (STORE + "select array_agg(name) as a from `p.d.events` where {} is not null", "id", "name", "NULL element"),
        (STORE + "select struct([{}] as a) as s from `p.d.events`", "name", "coalesce(name, '')", "NULL element"),
        (
            STORE + "select array(select {} from unnest(tags) as tag) as a from `p.d.events`",
            "nullif(tag, '')",
            "tag",
            "NULL element",
        ),
        (
            """merge `p.d.events` using (select array_agg(name{}) as a from `p.d.events`)
            on false when not matched then insert (tags) values (a)""",
            "",
            " ignore nulls",
            "NULL element",
        ),
        ("select id from `p.d.thin` where id = 1 {} day = '2024-01-01'", "or", "and", "no partition filter"),
        ("select 1 from `p.d.events` as a full join `p.d.events` as b on a.id {} b.id", "<", "=", "no equality"),
        ("select 1 from `p.d.events` join (select 1 as n) on n in ({})", "select id from `p.d.events`", "1", "join's"),
        ("create table `p.d.out` (x {}) cluster by x", "float64", "int64", "cluster"),
        ("create table `p.d.out` (x int64) options (labels = [('{}', 'a')])", "Team", "team", "label"),
        (
            "begin transaction; {}; commit transaction",
            "create table `p.d.out` (x int64)",
            "select 1",
            "DDL in a transaction",
        ),
        ("delete `p.d.events` where day between '2014-01-01' and '{}-12-31'", "2024", "2023", "4,018 partitions"),
        pytest.param("select '{}'", "x" * 1_024_000, "x" * 1_000_000, "characters", id="long query"),
        pytest.param("create view `p.d.out` as select '{}' as x", "x" * 256_000, "x", "characters", id="long view"),
    ],
)
def test_a_rule_refuses(template, faulty, sound, message):
    steps = run(template.format(faulty))
    (fault,) = rules.refusals(steps) + rules.type_errors(steps)
    assert message in fault.replace("CLUSTER", "cluster")
    steps = run(template.format(sound))
    assert rules.refusals(steps) + rules.type_errors(steps) == []


@pytest.mark.parametrize(("count", "faults"), [(1_000, 0), (1_001, 1)])
def test_a_statement_may_name_a_thousand_tables(count, faults):
    catalog = offline.catalog_of("create table `p.d.shard` (id int64)")
    catalog.tables |= {f"p.d.shard_{n}": catalog.tables["p.d.shard"] for n in range(count)}
    steps = offline.run(catalog, " union all ".join(f"select id from `p.d.shard_{n}`" for n in range(count)))
    assert len(list(rules.limits(steps[0]))) == faults


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("day between '2024-01-01' and '2024-01-03'", set()),
        ("day in (select max(day) from unnest([date '2024-01-01']) as day)", {"p.d.events"}),
        ("day > '0001-01-01'", {"p.d.events"}),
    ],
)
def test_a_scan_of_all_history_is_noticed(condition, expected):
    (statement,) = run(f"select id from `p.d.events` where {condition}")
    assert rules.unpruned(statement) == expected
