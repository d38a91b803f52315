"""Out-of-range numbers, a journey over the touch limit, and filters that hide too much, in one shared build."""

import re

import pytest
from pytest import approx

from ga4kit import package
from tests.attribution.journeys import at, visit
from tests.generator.projects import NO_MODULES, configured, reconfigure
from tests.limits.rows import make_out_of_range_rows
from tests.support.rows import event, item, page_view, purchase, write_export

SETTINGS_PAGE = (package.ROOT / "docs" / "settings.md").read_text(encoding="utf-8")
RECIPES = re.findall(r"(?s)### Filtering events.*?```yaml\n(.*?)```", SETTINGS_PAGE)[0]
CONFIG = """
sessions:
  columns:
    - {param: score, type: int, aggregate: sum}
    - {param: worth, aggregate: sum}
attribution:
  lookback_days: 2
  models: [first_touch, last_touch, linear, time_decay]
  markov_channels: 2
  conversions: [{name: purchase}, {name: lead, events: lead, closing: false, value_usd: {param: worth}}]
"""
# The parameter inventory reads values as text only. The BigQuery suite builds it over the same rows.
MODULES = {"parameters": False, "pii": False}
SPEND_MODEL = """
select date '2024-03-01' as spend_date, 'news' as source, 'email' as medium, 'spring' as campaign, 'USD' as currency, *
from (values (12.5, 3), (9e28, 9e18), (9e28, 9e18), (1.7e308, 1e30)) as spend(cost, clicks)
"""
# Sessions 1 and 2 precede the lookback of the lead at hour 60. Session 3 starts exactly at its limit.
LONG_JOURNEY = [
    (11, "Affiliates"),
    (11.9, "Affiliates"),
    (12, "Direct"),
    (13, "Email"),
    *((14 + index / 10, "Organic Search") for index in range(20)),
    (20, "Paid Search"),
    *((21 + index / 4, "Direct") for index in range(110)),
]
ROWS = [
    *make_out_of_range_rows("2024-03-01"),
    event(at(0, 16), "scroll", user="count", session=-(2**63), params={"engagement_time_msec": 40, "score": 4}),
    event(at(0, 17), "scroll", user="count", session=-(2**63), params={"worth": 0.5}),
    purchase(at(0), "ordinary", 10.01, user="valid_order", items=[item("ordinary", 1, 10.01)]),
    purchase(at(0, 13), "largest", 1e9, user="valid_order", items=[item("largest", 10**9, 1.0)]),
    *(visit(0, channel, "long", hour, session) for session, (hour, channel) in enumerate(LONG_JOURNEY, 1)),
    event(at(0, 60), "lead", user="long", session=None, params={"worth": 10.01}),
    visit(2, "Email", "recent"),
    page_view(at(1), user="recipe_internal", params={"traffic_type": "internal"}),
    page_view(at(1), user="recipe_debug", params={"debug_mode": 1}),
    page_view(at(1), "https://elsewhere.example/", user="recipe_host"),
    page_view(at(1), referrer="https://spam.example/offer", user="recipe_referrer"),
    page_view(at(1), user="recipe_partner", params={"traffic_type": "partner"}),
    page_view(at(1), user="recipe_visitor"),
]


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    rows = [{"device": {"web_info": {"hostname": "shop.example"}}} | row for row in ROWS]
    root = tmp_path_factory.mktemp("limits")
    project = configured(root, RECIPES + CONFIG, rows, ga4kit_modules=MODULES, ga4kit_ad_spend="spend")
    project.write("models/spend.sql", SPEND_MODEL)
    project.build()
    project.build_log = project.log
    return project


def test_out_of_range_amounts_are_null_and_their_orders_count(shop):
    amounts = "count(*), count(coalesce(revenue, revenue_usd, tax, tax_usd, shipping_usd))"
    assert shop.query(f"select {amounts} from ga4_transactions where user_pseudo_id in ('amount', 'store')") == [
        (10, 0)
    ]
    assert shop.query("select count(*), count(refunded_usd) from ga4_refunds where not has_order") == [(6, 0)]


def test_revenue_totals_hold_exactly_the_valid_amounts(shop):
    # The orders largest, ordinary, timestamp, quantity-*, product and rate.
    expected = approx(1e9 + 10.01 + 3 + 4 * 2 + 5 + 7, abs=1e-6)
    assert shop.value("select sum(revenue_usd) from ga4_report_ecommerce") == expected
    assert shop.value("select sum(revenue_usd) from ga4_users") == expected
    credits = "ga4_report_attribution_models where model = 'linear' and is_closing"
    assert shop.value(f"select sum(revenue_usd) from {credits}") == expected


def test_item_with_out_of_range_quantity_counts_as_one_unit(shop):
    columns = "item_id, quantity, revenue_usd, refunded_quantity, refunded_usd"
    assert shop.query(f"select {columns} from ga4_report_item_sales order by 1") == [
        ("largest", 10**9, 1e9, 0, 0),
        ("ordinary", 1, 10.01, 0, 0),
        ("sku-a", 12, 0, 12, 0),
        ("sku-p", 10**9, 0, 0, 0),
        ("sku-q", 4, 8, 4, 8),
    ]


def test_refund_at_overflowing_rate_is_limited_to_its_order(shop):
    assert shop.value("select refunded_usd from ga4_transactions where transaction_id = 'rate'") == 7


def test_session_sums_skip_out_of_range_values(shop):
    columns = "event_count, engagement_time_msec, score, worth"
    assert shop.query(f"select {columns} from ga4_sessions where user_pseudo_id = 'count'") == [(6, 40, 4, 0.5)]


def test_out_of_range_timestamps_are_null_and_their_order_counts_once(shop):
    counts = "count(*), count(event_at), count(event_local_time)"
    assert shop.query(f"select {counts} from ga4_events where user_pseudo_id = 'timestamp'") == [(8, 0, 0)]
    assert shop.query("select purchased_at from ga4_transactions where transaction_id = 'timestamp'") == [(None,)]


def test_far_future_timestamp_does_not_lapse_other_journeys(shop):
    journeys = "ga4_attribution_unconverted_journeys where user_key = 'device:recent'"
    assert shop.value(f"select journey_state from {journeys}") == "ongoing"


def test_spend_skips_out_of_range_values(shop):
    assert shop.query("select cost_usd, clicks from ga4_ad_spend") == [(12.5, 3)]


def test_out_of_range_warning_names_the_day(shop):
    event_count = 2 * 6 + 2 * 4 + 4 * 4 + 1
    assert f"property 1 has an out-of-range number in {event_count} event(s) on 2024-03-01." in shop.build_log
    assert shop.value("select count(*) from ga4_events where has_out_of_range_value") == event_count


@pytest.mark.parametrize("view", ["assists", "costs", "journeys", "micro_conversions", "paths", "time_to_conversion"])
def test_attribution_view_is_readable(shop, view):
    assert shop.query(f"select * from ga4_report_attribution_{view}")


def test_long_journey_keeps_latest_touches_and_both_ends(shop):
    touches = shop.value("select touches from ga4_attribution_journeys where user_pseudo_id = 'long'")
    assert [touch["session_id"] for touch in touches] == [f"1.long.{index}" for index in [3, 4, 25, *range(36, 136)]]


@pytest.mark.parametrize(
    ("model", "expected"),
    [
        ("first_touch", [("Email", 10.01)]),
        ("last_touch", [("Paid Search", 10.01)]),
        ("linear", [("Email", 5.005), ("Paid Search", 5.005)]),
    ],
)
def test_long_journey_credits_its_whole_revenue(shop, model, expected):
    credits = f"ga4_attribution_credits where session_id like '1.long.%' and model = '{model}'"
    assert shop.query(f"select channel, revenue_usd from {credits} order by path_position") == expected


def test_filter_recipes_hide_only_their_traffic(shop):
    assert shop.query("select user_pseudo_id from ga4_events where user_pseudo_id like 'recipe%' order by 1") == [
        ("recipe_partner",),
        ("recipe_visitor",),
    ]


class TestAfterASettingChanges:
    """These run last, since they rebuild the events of the shared project."""

    SELECT = ("--select", "+ga4_session_days")
    HIDES_NULLS = "params: [traffic_type]\nfilters:\n  where: traffic_type != 'internal'\n"

    def test_filter_that_hides_nearly_all_fails_on_every_run_and_empties_no_table(self, shop):
        session_count = shop.value("select count(*) from ga4_session_days")
        event_count = shop.value("select count(*) from ga4_stored_events")
        shop.vars["ga4kit_modules"] = NO_MODULES
        reconfigure(shop, self.HIDES_NULLS)
        for _ in range(2):
            log = shop.fail("run", *self.SELECT)
            assert f"% of the events of property 1 ({event_count - 1} of {event_count})" in log
            assert "the filters hide 99.4" in log and "`exclude_where` keeps it" in log
        assert shop.value("select count(*) from ga4_session_days") == session_count

    def test_max_hidden_share_of_one_allows_the_filter_without_a_query(self, shop):
        reconfigure(shop, self.HIDES_NULLS + "  max_hidden_share: 1")
        shop.succeed("run", *self.SELECT)
        assert shop.query("select user_pseudo_id from ga4_session_days") == [("recipe_partner",)]
        assert not [statement for statement in shop.statements if "hidden_count" in statement]

    def test_unknown_event_name_with_space_fails_and_so_does_one_wholly_hidden_property(self, shop):
        reconfigure(shop, "params: [traffic_type]\nkey_events: [sign up]\nfilters: {exclude_where: debug_mode}")
        write_export(shop.root / "new", [page_view("2024-03-04", user="developer", params={"debug_mode": 1})])
        shop.vars["ga4kit_properties"].append({"id": "2", "path": str(shop.root / "new")})
        assert '`key_events` has the event name "sign up"' in shop.fail("run", *self.SELECT)

        write_export(shop.export, [page_view("2024-03-04", event_name="sign up")])
        assert "the filters hide 100% of the events of property 2 (1 of 1)" in shop.fail("run", *self.SELECT)
        write_export(shop.root / "new", [page_view("2024-03-05")])
        shop.succeed("run", *self.SELECT)
        assert shop.value("select sum(key_events) from ga4_session_days") == 1
