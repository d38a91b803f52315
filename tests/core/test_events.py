from datetime import date, datetime

import pytest

from tests.support.rows import event, item, key_values, page_view

AT = "2024-03-01 10:00"
BIG = 2**63 - 1

# parameter value, then what it is as string, int, float and bool
CONVERSIONS = [
    ("12", "12", 12, 12.0, None),
    (12, "12", 12, 12.0, None),
    (12.0, "12", 12, 12.0, None),
    (1.5, "1.5", None, 1.5, None),
    ("1.5", "1.5", None, 1.5, None),
    (BIG, str(BIG), BIG, float(BIG), None),
    (str(BIG), str(BIG), BIG, float(BIG), None),
    ("1_000", "1_000", None, None, None),
    ("0x1f", "0x1f", None, None, None),
    ("NaN", "NaN", None, None, None),
    ("TRUE", "TRUE", None, None, True),
    (0, "0", 0, 0.0, False),
    (None, None, None, None, None),
]

CONFIG = {"params": [{"name": "p", "type": kind, "column": f"p_{kind}"} for kind in ("string", "int", "float", "bool")]}

DIFFERENCES = {
    "name": {"event_name": "other"},
    "user_id": {"user_id": "x"},
    "stream": {"stream_id": "2"},
    "batch_page": {"batch_page_id": 1},
    "batch_ordering": {"batch_ordering_id": 1},
    "batch_index": {"batch_event_index": 1},
    "params": {"event_params": key_values({"ga_session_id": 1, "a": 2})},
    "ecommerce": {"ecommerce": {"tax_value": 0.1}},
    "items": {"items": [item("a")]},
}

ROWS = [
    *(event(AT, user=f"typed{n}", params={"p": case[0]}) for n, case in enumerate(CONVERSIONS)),
    event(AT, user="repeated", params=[("p", "first"), ("p", "second")]),
    event(AT, user="copy", params={"a": 1, "b": "x"}, event_bundle_sequence_id=2),
    event(AT, user="copy", params={"b": "x", "a": 1}, event_bundle_sequence_id=1),
    event(AT, user="copy", params={"a": 1, "b": "x"}, event_bundle_sequence_id=2),
    *(event(AT, user=name) for name in DIFFERENCES),
    *(event(AT, user=name) | change for name, change in DIFFERENCES.items()),
    event(AT, "ping", user=None, session=None),
    event(AT, "ping", user=None, session=None, params={"a": 1}),
    event(AT, user="sessionless", session=None),
    event(AT, user="debugger", params={"debug_mode": 1}),
    page_view(AT, "https://WWW.Shop.example:8443/a/b?x=1#top", user="url"),
    page_view(AT, "https://me:pw@shop.example?x=a@b", user="root"),
    event("2024-03-01 23:30", user="late", event_date="20240302"),
]


def of(shop, user, columns):
    return shop.query(f"select {columns} from ga4_events where user_pseudo_id = '{user}'")


@pytest.mark.parametrize("n", range(len(CONVERSIONS)))
def test_a_value_is_read_from_whichever_slot_holds_it(shop, n):
    assert of(shop, f"typed{n}", "p_string, p_int, p_float, p_bool") == [CONVERSIONS[n][1:]]


def test_the_first_of_a_repeated_key_counts(shop):
    assert of(shop, "repeated", "p_string") == [("first",)]


def test_copies_count_once_whatever_the_order_of_their_parameters(shop):
    assert of(shop, "copy", "event_bundle_sequence_id") == [(1,)]
    assert shop.value("select sum(duplicate_rows) from ga4_reconciliation") == 2


@pytest.mark.parametrize("difference", DIFFERENCES)
def test_rows_that_differ_in_one_thing_are_two_events(shop, difference):
    assert of(shop, difference, "count(*), count(distinct event_id)") == [(2, 2)]


def test_events_with_no_session_are_kept(shop):
    rows = shop.query(
        "select event_name, count(event_id) from ga4_events where session_id is null group by 1 order by 1"
    )
    assert rows == [("page_view", 1), ("ping", 2)]


def test_debug_traffic_is_kept(shop):
    assert of(shop, "debugger", "debug_mode") == [(True,)]


def test_a_url_is_taken_apart(shop):
    assert of(shop, "url", "page_hostname, page_path, page_query") == [("www.shop.example", "/a/b", "x=1")]
    assert of(shop, "root", "page_hostname, page_path") == [("shop.example", "/")]


def test_the_date_is_the_shards_and_the_local_time_the_propertys(shop):
    shop.vars["ga4kit_properties"][0]["timezone"] = "Europe/Oslo"
    shop.build("--select", "ga4_classified_events", "ga4_events")
    assert of(shop, "late", "event_date, event_at, event_local_time") == [
        (date(2024, 3, 2), datetime(2024, 3, 1, 23, 30), datetime(2024, 3, 2, 0, 30))
    ]
