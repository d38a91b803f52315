from datetime import date

import pytest

from tests.support.rows import event, item, purchase, refund

DAY1, DAY2, LATER = "2024-03-01 10:00", "2024-03-02 10:00", "2024-09-01 10:00"
PLACEHOLDERS = ["(not set)", "undefined", "null", "", None]
BASKET = [item("tent", 1, 70.0), item("mug", 3, 10.0)]


def store_event(name, usd, **params):
    return event(DAY1, name, user=name, platform="IOS", event_value_in_usd=usd, params={"currency": "EUR", **params})


ROWS = [
    purchase(DAY2, "again", 11.0, user="second"),
    purchase(DAY1, "again", 10.0, user="first"),
    purchase(LATER, "again", 12.0, user="third"),
    purchase(DAY1, "(not set)", 5.0, params={"transaction_id": 4711}),
    *(purchase(f"2024-03-01 11:{n}{k}", id_, 1.0, user="no_id") for n, id_ in enumerate(PLACEHOLDERS) for k in (0, 1)),
    purchase(DAY1, "cookieless", 7.0, user=None, session=None),
    purchase(DAY1, "euros", 33.0, local=30.0, currency="EUR", items=BASKET),
    event(DAY1, "purchase", params={"transaction_id": "only_value", "value": "19.5", "currency": "usd"}),
    store_event("in_app_purchase", 2.2, value=1_990_000),
    store_event("app_store_subscription_convert", 11.0, price=5_000_000, quantity=2),
    store_event("app_store_subscription_renew", 5.5, value=5_000_000),
    store_event("app_store_refund", 2.2, value=1_990_000),
    *(
        purchase(DAY2, name, 100.0, items=BASKET)
        for name in ("part", "whole", "by_item", "early", "twice", "apart", "over")
    ),
    refund(LATER, "part", 30.0),
    refund(LATER, "whole"),
    refund(LATER, "by_item", items=[item("mug", 2)]),
    refund(DAY1, "early", 25.0),
    refund("2024-03-02 23:30", "twice", 10.0),
    refund("2024-03-03 00:30", "twice", 10.0),
    refund("2024-03-02 12:00", "apart", 10.0),
    refund("2024-03-02 13:01", "apart", 10.0),
    refund("2024-03-02 13:02", "apart", 10.0, items=[item("mug", 1)]),
    refund("2024-03-03 10:00", "over", 80.0, items=[item("mug", 2)]),
    refund("2024-03-04 10:00", "over", 60.0, items=[item("mug", 2)]),
    event(LATER, "refund", params={"transaction_id": "euros", "value": 10, "currency": "EUR"}),
    refund(LATER, "unknown", 9.0),
]


def order(shop, transaction_id, columns):
    return shop.query(f"select {columns} from ga4_transactions where transaction_id = '{transaction_id}'")


def refunds(shop, transaction_id, columns):
    return shop.query(
        f"select {columns} from ga4_refunds where transaction_id = '{transaction_id}' order by refunded_at"
    )


def test_the_earliest_purchase_of_an_id_counts_over_all_history(shop):
    assert order(shop, "again", "transaction_date, user_pseudo_id, revenue_usd") == [(date(2024, 3, 1), "first", 10.0)]


def test_the_parameter_stands_in_for_a_missing_id(shop):
    assert order(shop, "4711", "revenue_usd") == [(5.0,)]


def test_each_purchase_with_no_id_counts(shop):
    assert shop.query("select transaction_id from ga4_transactions where user_pseudo_id = 'no_id'") == [(None,)] * 10


def test_a_cookieless_purchase_counts(shop):
    assert order(shop, "cookieless", "session_id, revenue_usd") == [(None, 7.0)]


def test_the_value_parameter_stands_in_for_missing_revenue(shop):
    assert order(shop, "only_value", "currency, revenue, revenue_usd") == [("USD", 19.5, 19.5)]


def test_app_store_amounts_come_in_millionths(shop):
    rows = shop.query(
        "select event_name, revenue, revenue_usd from ga4_transactions where event_name != 'purchase' order by 1"
    )
    assert rows == [
        ("app_store_subscription_convert", 10.0, 11.0),
        ("app_store_subscription_renew", 5.0, 5.5),
        ("in_app_purchase", 1.99, 2.2),
    ]
    assert shop.query("select refunded, refunded_usd from ga4_refunds where transaction_id is null") == [(1.99, 2.2)]


@pytest.mark.parametrize(
    ("transaction_id", "refunded"),
    [("part", 30), ("whole", 100), ("by_item", 20), ("early", 25), ("twice", 10), ("apart", 30), ("over", 100)],
)
def test_refunds_net_against_their_order(shop, transaction_id, refunded):
    assert order(shop, transaction_id, "refunded_usd, net_revenue_usd") == [(refunded, 100 - refunded)]


def test_a_local_refund_converts_at_its_orders_rate(shop):
    assert order(shop, "euros", "currency, revenue, refunded, refunded_usd, net_revenue") == [("EUR", 30, 10, 11, 20)]


def test_the_later_refund_is_cut_in_value_and_in_units(shop):
    assert refunds(shop, "over", "claimed_usd, refunded_usd, items[1].quantity") == [(80, 80, 2), (60, 20, 1)]


def test_a_whole_refund_returns_every_item(shop):
    lines = "[(line.item_id, line.quantity, line.refunded_usd) for line in items]"
    assert refunds(shop, "whole", lines) == [([("tent", 1, 70), ("mug", 3, 30)],)]


def test_a_refund_with_no_order_stays_visible(shop):
    assert refunds(shop, "unknown", "has_order, refunded_usd") == [(False, 9.0)]


def test_item_lines(shop):
    lines = "select line_number, item_id, quantity, revenue_usd from ga4_transaction_items"
    assert shop.query(f"{lines} where transaction_id = 'euros' order by 1") == [(1, "tent", 1, 70), (2, "mug", 3, 30)]
