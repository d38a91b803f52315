"""Journeys worked out on paper, under the default settings."""

import pytest
from pytest import approx

from tests.attribution.journeys import SELECT, at, on, visit
from tests.support.project import Project
from tests.support.rows import purchase

EMAIL, PAID, ORGANIC, AFFILIATES, DIRECT = "Email", "Paid Search", "Organic Search", "Affiliates", "Direct"
ADDITIVE = ["first_touch", "last_touch", "linear", "position_based", "time_decay", "markov"]


def order(day, name, usd, user, hour=13, **rest):
    return purchase(at(day, hour), name, usd, user=user, session=day, **rest)


ROWS = [
    *(visit(day, channel, "ann") for day, channel in [(0, EMAIL), (7, PAID), (14, ORGANIC), (21, AFFILIATES)]),
    visit(22, DIRECT, "ann"),
    order(22, "four", 150.0, "ann"),
    order(22, "four", 150.0, "ann", hour=14),
    *(visit(day, channel, "bob") for day, channel in [(0, EMAIL), (7, PAID)]),
    order(7, "two", 90.0, "bob"),
    order(7, "again", 10.0, "bob", hour=14),
    *(visit(day, DIRECT, "cat") for day in (0, 7, 14)),
    order(14, "direct", 100.0, "cat"),
    visit(0, EMAIL, "dan-phone"),
    visit(7, PAID, "dan-phone", user_id="dan"),
    visit(14, ORGANIC, "dan-laptop", user_id="dan"),
    order(14, "devices", 30.0, "dan-laptop"),
    visit(0, EMAIL, "eve", hour=12.9),
    visit(0, PAID, "eve", hour=13, session=99),
    visit(30, ORGANIC, "eve"),
    order(30, "edge", 8.0, "eve"),
    visit(7, EMAIL, "fay", user_id="fay"),
    purchase(at(14), "server", 5.0, user="fay", session=None),
    purchase(at(14), "cookieless", 7.0, user=None, session=None),
    visit(22, EMAIL, "browser"),
]


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("paper"), ROWS)
    project.build(*SELECT)
    return project


def credits(shop, transaction, model, column="credit"):
    return shop.query(
        f"""select channel, {column} from ga4_attribution_credits
        where transaction_id = '{transaction}' and model = '{model}' order by path_position"""
    )


@pytest.mark.parametrize(
    ("model", "revenue"),
    [
        ("first_touch", {EMAIL: 150}),
        ("last_touch", {AFFILIATES: 150}),
        ("linear", {EMAIL: 37.5, PAID: 37.5, ORGANIC: 37.5, AFFILIATES: 37.5}),
        ("position_based", {EMAIL: 60, PAID: 15, ORGANIC: 15, AFFILIATES: 60}),
        ("time_decay", {EMAIL: 10, PAID: 20, ORGANIC: 40, AFFILIATES: 80}),
        ("participation", {EMAIL: 150, PAID: 150, ORGANIC: 150, AFFILIATES: 150}),
    ],
)
def test_four_weekly_touches_then_a_direct_order_sent_twice(shop, model, revenue):
    assert credits(shop, "four", model, "revenue_usd") == [(channel, approx(usd)) for channel, usd in revenue.items()]


def test_two_touches_get_halves_by_position(shop):
    assert credits(shop, "two", "position_based") == [(EMAIL, 0.5), (PAID, 0.5)]


@pytest.mark.parametrize("model", ADDITIVE)
def test_a_second_order_has_its_session_alone(shop, model):
    assert credits(shop, "again", model) == [(PAID, 1)]


def test_an_all_direct_path_credits_direct_and_thirds_add_up(shop):
    shares = [usd for channel, usd in credits(shop, "direct", "linear", "revenue_usd") if channel == DIRECT]
    assert shares == [33.333333, 33.333334, 33.333333]


def test_a_journey_spans_the_devices_of_a_user(shop):
    assert [channel for channel, _ in credits(shop, "devices", "linear")] == [EMAIL, PAID, ORGANIC]


def test_the_lookback_is_30_days_to_the_instant(shop):
    assert [channel for channel, _ in credits(shop, "edge", "linear")] == [PAID, ORGANIC]


def test_an_order_with_no_session_finds_its_devices_user(shop):
    assert credits(shop, "server", "last_touch") == [(EMAIL, 1)]


@pytest.mark.parametrize("model", ADDITIVE)
def test_an_order_with_no_touch_is_kept(shop, model):
    assert credits(shop, "cookieless", model, "revenue_usd") == [("(no touchpoint)", 7)]


def test_every_model_reports_all_revenue(shop):
    totals = shop.query(
        """select model, sum(conversions), sum(revenue_usd) from ga4_report_attribution_models
        where model != 'participation' group by 1"""
    )
    assert sorted(totals) == [(model, approx(8), approx(400)) for model in sorted(ADDITIVE)]


def test_paths_and_days_to_conversion(shop):
    assert shop.query(
        f"""select path, path_length_bucket, revenue_usd, days_to_conversion from ga4_report_attribution_paths
        where report_date = '{on(14)}' order by 1"""
    ) == [
        ("(no touchpoint)", "0", 7, 0),
        ("Direct > Direct > Direct", "3", 100, 14),
        ("Email", "1", 5, 7),
        ("Email > Paid Search > Organic Search", "3", 30, 14),
    ]
    buckets = "select days_bucket, sum(conversions) from ga4_report_attribution_time_to_conversion group by 1"
    assert dict(shop.query(buckets)) == {"0": 1, "2-7": 2, "8-30": 4}


def test_journeys_that_did_not_convert(shop):
    assert shop.query(
        """select report_date, journey_state, path, journeys from ga4_report_attribution_journeys
        where conversions = 0 order by 1"""
    ) == [(on(0), "lapsed", EMAIL, 1), (on(22), "ongoing", EMAIL, 1)]


def test_assists(shop):
    assert shop.query(
        """select sum(participated_conversions), sum(first_touch_conversions), sum(last_touch_conversions),
        sum(assisted_conversions), sum(assisted_revenue_usd) from ga4_report_attribution_assists
        where channel = 'Paid Search'"""
    ) == [(5, 2, 2, 3, 150 + 30 + 8)]


def test_transitions(shop):
    moves = "select to_channel, sum(transitions) from ga4_report_attribution_transitions where from_channel = 'Email'"
    assert dict(shop.query(f"{moves} group by 1")) == {PAID: 4, "(conversion)": 1, "(no conversion)": 1}


def test_the_dbt_test_notices_a_lost_cent(shop):
    cent = "update ga4_attribution_credits set revenue_usd = revenue_usd {} 0.01 where transaction_id = 'again'"
    shop.query(cent.format("-"))
    try:
        assert "Got 6 results" in shop.fail("test", "--select", "ga4_attribution_credits_add_up")
    finally:
        shop.query(cent.format("+"))
