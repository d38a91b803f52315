"""The patched emulator agrees with GoogleSQL where the stock one does not, or where the package leans on it."""

import pytest

from tests.bigquery.harness import compare, googlesql, values, warehouse
from tests.bigquery.harness.reference import Reference
from tests.bigquery.harness.wasm import GoogleSqlError

PAIRS = "unnest([struct(1 as k, cast(null as string) as v), struct(2, 'b'), struct(null, 'c')]) as pair"


@pytest.fixture(scope="module")
def emulator(tmp_path_factory):
    with warehouse.emulator(tmp_path_factory.mktemp("emulator")) as running:
        running.client.create_dataset("d")
        yield running


@pytest.mark.parametrize(
    "sql",
    [
        f"select array_agg(pair.v ignore nulls order by pair.k desc limit 2) as x from {PAIRS}",
        f"select any_value(pair.v having min pair.k) as x, any_value(pair.v having max pair.k) as y from {PAIRS}",
        f"select any_value(pair.v having min if(false, pair.k, null)) as x from {PAIRS}",
        "select cast('0x' || substr(to_hex(md5('a')), 1, 15) as int64) as x, to_hex(sha256('ä')) as y",
        "select format('%.15g', 0.1) as x, format('%.17g', 1 / 3) as y, format('%.16e', 1e300) as z",
        r"select 'a\\u0041\'/\x2a\n' as x, '\ufffd' as y, '\\x41\\101' as z",
        r"select regexp_extract('ab', '(c)') as x, regexp_replace('a.a', '(a)', '\\1\\1') as y",
        "select safe_cast('1.5' as int64) as x, safe_cast('1e3' as int64) as y, safe_cast('12' as int64) as z",
        "select cast(2.5 as int64) as x, cast(-0.5 as int64) as y, safe_cast(1e300 as numeric) as z",
        "select datetime(timestamp_micros(1711846800000001), case 1 when 1 then 'Europe/Oslo' end) as x",
        "select array(select e from unnest([struct(1 as a, 2 as b)]) as e with offset as o order by o) as x",
        "select c.* from unnest(array<struct<a date, b int64>>[struct(date '0001-01-01', null)]) as c",
        "select array(select struct(e.k as k) from unnest(t.a) as e with offset as o order by o) as x"
        " from (select [struct(2 as k), struct(1 as k)] as a) as t",
        "select array_to_string(array(select e from unnest(t.a) as e order by 1), ',') as x"
        " from (select ['b', 'a'] as a union all select cast([] as array<string>)) as t",
        "select e, o from (select cast([] as array<int64>) as a) as t left join unnest(t.a) as e with offset as o",
        """select safe_convert_bytes_to_string(string_agg(
            if(p like '%z', cast(p as bytes), from_hex(p)), b'' order by o)) as x
        from unnest(regexp_extract_all('c3a4äzff', '[0-9a-f]{2}|äz')) as p with offset as o""",
        "select struct(t.a, t.b) as x from (select 1 as a, 2 as b) as t",
        "select greatest(1, null) as x, concat('a', cast(null as string)) as y",
    ],
)
def test_a_query_gives_what_googlesql_gives(emulator, sql):
    columns = {output.name: output.column.type for output in googlesql.analyze(sql, {}).output_column_list}
    expected = [values.record(columns, row) for row in googlesql.evaluate(sql, {}, {})]
    assert compare.difference(expected, emulator.rows(sql)) == ""


def replayed(emulator):
    reference = Reference()
    for step in emulator.new_steps():
        reference.run(step)
    return reference


def test_dml_leaves_the_same_rows_on_both(emulator):
    emulator.new_steps()
    emulator.rows("create table `test-project.d.t` (id int64, word string, tags array<string>)")
    emulator.rows("""
        begin transaction;
        insert `test-project.d.t` (id, word) values (1, 'a'), (2, 'b'), (3, 'c'), (4, 'd'), (5, 'e');
        merge `test-project.d.t` as t using (select id from unnest([1, 2, 6]) as id) as s on t.id = s.id
        when matched and t.id = 1 then update set word = 'first'
        when matched then delete
        when not matched by source and t.id = 3 then delete
        when not matched then insert (id, word) values (s.id, 'new');
        update `test-project.d.t` set word = upper(word) where id = 4;
        delete from `test-project.d.t` where id = 5;
        insert `test-project.d.t` (word, id) select null, max(id) + 1 from `test-project.d.t`;
        commit transaction;
    """)
    expected = [{"id": id_, "word": word, "tags": []} for id_, word in {1: "first", 4: "D", 6: "new", 7: None}.items()]
    assert compare.difference(expected, replayed(emulator).records("test-project.d.t", emulator.catalog.tables)) == ""
    assert compare.difference(expected, emulator.rows("select * from `test-project.d.t`")) == ""
    assert emulator.rows("select row_count from `test-project.d.__TABLES__` where table_id = 't'") == [{"row_count": 4}]


def test_the_reference_refuses_to_store_a_null_element(emulator):
    emulator.new_steps()
    emulator.client.query(
        "create table `test-project.d.holes` as select struct([1, null] as numbers) as nested"
    ).result()
    with pytest.raises(GoogleSqlError, match=r"null element.*nested\.numbers"):
        replayed(emulator)
