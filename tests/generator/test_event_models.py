"""Event models and their checks, by the rows of one build."""

import re
from datetime import UTC, date, datetime, timedelta

import pytest

from tests.generator.projects import configured, outcomes
from tests.support.project import CORE
from tests.support.rows import event, item, key_values, page_view, purchase, write_shard

TODAY = datetime.now(UTC).date()
ODD_NAMES = {
    "50%_done": "ga4_event_50__done",
    "sign-up": "ga4_event_sign_up",
    "購入": "ga4_event_購入",
    "it's": "ga4_event_it_s",
    "{{ x }}": "ga4_event_x",
    "../y": "ga4_event_y",
    "on": "ga4_event_on",
    "404": "ga4_event_404",
}
ODD_TEXT = """it's "{{ x }}" {% endmacro %} {# \\n \\ 購入 */ -- | <b>\nsecond line"""

CONFIG = r"""
params: [{name: level, type: int, description: "The player's level, {{ not jinja }}."}]
event_sets: [forms]
event_defaults:
  columns: [{name: geo.country, column: land}]
  tags: [shared]
  checks: {uniqueness: off, completeness: off, timeliness: off}
events:
  - name: play
    params: [level, {name: score, type: int, column: points}, {name: won, type: bool}, {name: speed, type: float}]
    user_properties: [{name: tier, description: Gold or silver.}]
    query_params: [{name: id, type: int}, q]
    columns: [{name: device.web_info.browser, column: web_browser}, {sql: level * 2, column: doubled}]
    timezone: Asia/Tokyo
    checks: {uniqueness: warn, completeness: error, timeliness: warn}

  - name: page_view
    where: page_path != '/health' -- probes
    valid_if:
      has a title: page_title is not null
      "it's {{ ours }}": "page_hostname = 'shop.example' and '{{ x }}' = '{' || '{ x }}'"
    checks: {completeness: {max_failures: 1}, timeliness: warn, validity: {severity: error, max_failures: 2}}

  - name: page_view
    model: final_views
    include_intraday: false
    catalogue: false
    schema: web
    tags: [own]

  - name: purchase
    materialized: table
    unique_key: [transaction_id]
    valid_if: value > 0
    params: [{name: coupon, column: voucher}]
    item_columns: [item_id, {name: quantity, column: units}]
    item_params: [color, {name: size, type: int}]
    checks: {uniqueness: error}

  - {name: purchase, model: orders_by_day, unique_key: [event_date, transaction_id], catalogue: false,
     columns: [transaction_id], checks: {consistency: off}}
  - {name: purchase, model: orders_by_gap, unique_key: [transaction_id], dedupe_days: 1, materialized: table,
     checks: {consistency: {preceded_by: [play, "ref('{{ x }}')"]}}}
  - {name: add_to_cart, item_params: [color], params: [item, param, events]}
  - {name: page_view, model: recent_views, materialized: table, partition_expiration_days: 10, full_refresh: false}

  - name: order
    description: &odd "it's \"{{ x }}\" {% endmacro %} {# \\n \\ 購入 */ -- | <b>\nsecond line"
    params: [50%_done, sign-up, order, 購入, "it's", "{{ x }}", ../y, {name: no, description: *odd}]
    unique_key: [order, "it's"]
    checks: {uniqueness: warn}
  - 50%_done
  - sign-up
  - 購入
  - it's
  - "{{ x }}"
  - ../y
  - on
  - 404
"""

BOOTS = item("B1", 2, 40.0, item_params=key_values({"color": "red", "size": "42"}))
ROWS = [
    page_view("2024-01-01 09:00", params={"page_title": "Home"}, geo={"country": "Norway"}),
    page_view("2024-01-01 09:01", "https://shop.example/untitled"),
    page_view("2024-01-01 09:02", "https://copycat.example/"),
    page_view("2024-01-01 09:03", "https://shop.example/health"),
    event(
        "2024-01-01 20:00",
        "play",
        params={
            "level": "3",
            "score": 9007199254740993,
            "won": "true",
            "speed": 2,
            "page_location": "https://shop.example/?gclid=1&id=77&q=bl%C3%A5+sko",
        },
        properties={"tier": "gold"},
        device={"web_info": {"browser": "Firefox"}},
        geo={"country": "Norway"},
    ),
    event("2024-01-01 10:00", "play", params={"score": "many", "page_location": "https://shop.example/?gclid=1"}),
    event("2024-01-01 10:05", "form_start", params={"form_id": "contact", "form_length": 4}),
    event("2024-01-01 10:06", "add_to_cart", items=[BOOTS]),
    # T1 is first sent with no value, then twice on that day, on the next, and after two silent days.
    purchase("2024-01-01 11:00", "T1", 80.0),
    purchase("2024-01-01 11:01", "T1", 80.0, params={"value": 80, "coupon": "WINTER"}, items=[BOOTS]),
    purchase("2024-01-01 11:02", "T1", 80.0, params={"value": 80}),
    purchase("2024-01-02 00:10", "T1", 80.0, params={"value": 80}),
    purchase("2024-01-05 08:00", "T1", 80.0, params={"value": 80}, session=5),
    purchase("2024-01-02 12:00", None, 5.0, params={"value": 5}, user="unseen"),
    purchase("2024-01-02 12:01", None, 6.0, params={"value": 6}, user=None, session=None),
    event("2024-01-02 13:00", "sign_up", params={"method": "email"}),
    event(
        "2024-01-01 12:00",
        "order",
        params={
            name: f"of {name}" for name in ["50%_done", "sign-up", "order", "購入", "it's", "{{ x }}", "../y", "no"]
        },
    ),
    *(event("2024-01-01 12:00", name) for name in [*ODD_NAMES, "50 done", "x"]),
    page_view("2024-01-05 09:00", params={"page_title": "Home"}, session=5),
]


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    project = configured(tmp_path_factory.mktemp("shop"), CONFIG, ROWS)
    project.persists_docs = True
    streamed = [page_view(f"{TODAY} 00:00", params={"page_title": "Now"}, session=9)]
    write_shard(project.export / f"events_intraday_{TODAY:%Y%m%d}.parquet", streamed)
    project.outcomes = outcomes(project.dbt("build", *CORE, "tag:ga4kit_events"))
    project.build_log = project.log
    return project


def times(shop, model):
    return [f"{at:%d %H:%M}" for (at,) in shop.query(f"select event_at from {model} order by 1")]


def test_nothing_errs_or_is_deprecated(shop):
    assert [name for name, (status, _) in shop.outcomes.items() if status in ("error", "skipped")] == []
    assert "eprecat" not in shop.build_log
    assert "not present in the database" not in shop.build_log


def test_each_kind_of_field_is_read_typed_and_renamed(shop):
    columns = "level, points, won, speed, tier, id, q, web_browser, doubled, land"
    assert shop.query(f"select {columns} from ga4_event_play order by event_at") == [
        (None,) * 10,
        ("3", 9007199254740993, True, 2.0, "gold", 77, "blå sko", "Firefox", 6, "Norway"),
    ]


def test_date_is_in_the_models_time_zone(shop):
    assert shop.query("select event_date, date from ga4_event_play order by event_at") == [
        (date(2024, 1, 1), date(2024, 1, 1)),
        (date(2024, 1, 1), date(2024, 1, 2)),
    ]


def test_models_are_views_unless_asked(shop):
    kinds = dict(shop.query("select table_name, table_type from information_schema.tables"))
    assert (kinds["ga4_event_play"], kinds["ga4_event_purchase"]) == ("VIEW", "BASE TABLE")
    assert "ga4_event_play__progress" not in kinds


def test_a_set_gives_its_events_with_googles_parameters(shop):
    assert shop.query("select form_id, form_length from ga4_event_form_start") == [("contact", 4)]
    assert shop.value("select count(*) from ga4_event_form_submit") == 0


def test_a_row_that_breaks_a_rule_goes_to_errors_with_the_rules(shop):
    assert shop.query("select page_title from ga4_event_page_view order by event_at") == [
        ("Home",),
        ("Home",),
        ("Now",),
    ]
    assert shop.query("select page_location, broken_rules from ga4_event_page_view_errors order by event_at") == [
        ("https://shop.example/untitled", ["has a title"]),
        ("https://copycat.example/", ["has a title", "it's {{ ours }}"]),
    ]


def test_a_rule_that_is_null_is_broken(shop):
    assert shop.query("select value, broken_rules from ga4_event_purchase_errors") == [(None, ["value > 0"])]


def test_intraday_rows_are_marked_and_can_be_left_out(shop):
    assert shop.query("select event_date from ga4_event_page_view where export_kind = 'intraday'") == [(TODAY,)]
    assert shop.query("select export_kind, count(*) from main_web.final_views group by 1") == [("daily", 5)]


def test_names_tags_and_the_catalogue_switch(shop):
    node = shop.manifest.nodes["model.shop.final_views"]
    assert node.tags == ["ga4kit_events", "shared", "own"]
    assert list(shop.records("select * from main_web.final_views")[0]) == list(node.columns)
    assert "page_title" not in node.columns


def test_items_keep_the_chosen_fields(shop):
    assert shop.query("select voucher, items from ga4_event_purchase where transaction_id = 'T1'") == [
        ("WINTER", [{"item_id": "B1", "units": 2, "color": "red", "size": 42}])
    ]
    (boots,) = shop.value("select items from ga4_event_add_to_cart")
    assert (boots["item_id"], boots["price"], boots["color"]) == ("B1", 40.0, "red")


@pytest.mark.parametrize(
    ("model", "kept"),
    [
        ("ga4_event_purchase", ["01 11:01", "02 12:00", "02 12:01"]),
        ("orders_by_day", ["01 11:00", "02 00:10", "02 12:00", "02 12:01", "05 08:00"]),
        ("orders_by_gap", ["01 11:00", "02 12:00", "02 12:01", "05 08:00"]),
    ],
)
def test_a_unique_key_keeps_the_earliest_valid_row_and_all_with_no_key(shop, model, kept):
    assert times(shop, model) == kept


def test_expired_days_are_not_filled(shop):
    assert shop.query("select event_date from recent_views") == [(TODAY,)]


@pytest.mark.parametrize(("name", "model"), ODD_NAMES.items())
def test_an_events_name_stays_text(shop, name, model):
    assert shop.query(f'select event_name from "{model}"') == [(name,)]


def test_a_parameters_name_stays_text(shop):
    (row,) = shop.records("select * from ga4_event_order")
    expected = {name: f"of {name}" for name in ["50%_done", "sign-up", "order", "購入", "it's", "no"]}
    assert row.items() >= (expected | {"x": "of {{ x }}", "y": "of ../y"}).items()


def test_descriptions_reach_the_warehouse_as_written(shop):
    comments = {row[:2]: row[2] for row in shop.query("select table_name, column_name, comment from duckdb_columns()")}
    assert comments["ga4_event_order", "no"] == ODD_TEXT
    assert comments["ga4_event_play", "tier"] == "Gold or silver."
    assert comments["ga4_events", "level"] == "The player's level, {{ not jinja }}."
    assert shop.value("select comment from duckdb_views() where view_name = 'ga4_event_order'").endswith(ODD_TEXT)
    described = ("ga4_event_purchase", "ga4_event_purchase_errors", "ga4_events", "ga4_sessions")
    assert [column for column, text in comments.items() if column[0] in described and not text] == []


def test_checks_of_events(shop):
    generated = {name: outcome for name, outcome in shop.outcomes.items() if re.match("ga4_event_|orders_", name)}
    assert generated == {
        "ga4_event_play_uniqueness": ("pass", 0),
        # The export has the 2nd and the 5th too. Today's stream is not judged.
        "ga4_event_play_completeness": ("fail", 2),
        "ga4_event_play_timeliness": ("warn", 1),
        # One day and two rows fail, which the limits allow.
        "ga4_event_page_view_completeness": ("pass", 0),
        "ga4_event_page_view_validity": ("pass", 0),
        "ga4_event_page_view_timeliness": ("pass", 0),
        "ga4_event_purchase_validity": ("warn", 1),
        "ga4_event_purchase_uniqueness": ("pass", 0),
        # The user "unseen" viewed nothing. The cookieless purchase has no session to judge.
        "ga4_event_purchase_consistency": ("warn", 1),
        "orders_by_gap_consistency": ("warn", 2),
        "ga4_event_order_uniqueness": ("pass", 0),
    }


def test_built_in_checks_warn(shop):
    assert {name: outcome for name, outcome in shop.outcomes.items() if name.startswith("ga4_sessions_")} == {
        "ga4_sessions_key": ("pass", 0),
        # After the 2nd, and after the 5th.
        "ga4_sessions_completeness": ("warn", 2),
        "ga4_sessions_timeliness": ("pass", 0),
        # The user "unseen", and the purchase of the 5th, which came before its page view.
        "ga4_sessions_consistency": ("warn", 2),
    }


def test_the_guides_queries_run(shop):
    queries = re.findall(r"(?s)```sql\n(.*?)```", (shop.root / "AGENTS.md").read_text(encoding="utf-8"))
    answers = [shop.succeed("show", "--inline", query).result[0].agate_table.rows for query in queries]
    assert [[tuple(row) for row in rows] for rows in answers] == [
        [("Direct", 3, 3)],
        [("Direct", 2, 85), (None, 1, 6)],
        [("email", 1)],
    ]


def test_a_later_run_builds_and_checks_only_its_days(shop):
    yesterday = TODAY - timedelta(1)
    rows = [
        purchase(f"{yesterday} 10:00", "T1", 80.0, params={"value": 80}, session=7),
        purchase(f"{yesterday} 10:01", "T2", 9.0, params={"value": 9}, session=7),
    ]
    write_shard(shop.export / f"events_{yesterday:%Y%m%d}.parquet", rows)
    found = outcomes(shop.dbt("build", "--select", "+ga4_event_purchase", "ga4_event_purchase_errors"))

    assert f"ga4_event_purchase: inputs changed {TODAY}; new {yesterday}\n" in shop.log
    assert shop.query(f"select transaction_id from ga4_event_purchase where event_date = '{yesterday}'") == [("T2",)]
    assert found["ga4_event_purchase_validity"] == ("pass", 0)
    assert found["ga4_event_purchase_consistency"] == ("warn", 1)


def test_uniqueness_fails_on_a_repeat(shop):
    shop.query("insert into ga4_event_purchase select * from ga4_event_purchase where transaction_id = 'T2'")
    found = outcomes(shop.dbt("test", "--select", "ga4_event_purchase_uniqueness"))
    assert found == {"ga4_event_purchase_uniqueness": ("fail", 1)}


def test_a_protected_table_is_passed_by_in_a_full_refresh(shop):
    shop.succeed("run", "--full-refresh", "--select", "recent_views", "ga4_event_purchase")
    assert re.search("ga4_event_purchase: full refresh", shop.log)
    assert "recent_views: full refresh" not in shop.log
