from datetime import date, datetime

import pytest

from tests.support.rows import event, page_view

SHOP = "https://www.shop.example"
EMAIL = f"{SHOP}/?utm_source=news&utm_medium=email&utm_campaign=may"


def screen(at, name, user, **params):
    return event(at, "screen_view", user=user, platform="ANDROID", params={"firebase_screen": name, **params})


ENGAGEMENT = {
    "flag_as_text": ([{"session_engaged": "0"}, {"session_engaged": "1"}], True),
    "flag_as_int": ([{"session_engaged": 1}], True),
    "flag_off_despite_time": ([{"session_engaged": "0", "engagement_time_msec": 60_000}], False),
    "no_flag_long": ([{"engagement_time_msec": 6_000}, {"engagement_time_msec": 4_001}], True),
    "no_flag_ten_seconds": ([{"engagement_time_msec": 10_000}], False),
}

ROWS = [
    page_view("2024-03-01 23:58", f"{SHOP}/in?x=1", "https://www.bing.com/", user="midnight", user_id="early"),
    event("2024-03-01 23:59", "scroll", user="midnight", params={"engagement_time_msec": 700}),
    page_view("2024-03-02 00:01", f"{SHOP}/out", f"{SHOP}/in", user="midnight", user_id="late"),
    event("2024-03-02 00:02", "scroll", user="midnight", params={"engagement_time_msec": 300}),
    event("2024-03-03 09:00", "server_event", user="midnight"),
    page_view("2024-03-01 10:00", user="silent30"),
    page_view("2024-03-31 10:00", user="silent30"),
    page_view("2024-03-01 10:00", user="silent31"),
    page_view("2024-04-01 10:00", user="silent31"),
    page_view("2024-03-01 10:00", user="kept_alive"),
    event("2024-03-20 10:00", "server_event", user="kept_alive"),
    event("2024-04-10 10:00", "server_event", user="kept_alive"),
    *(
        event(f"2024-03-01 10:0{n}", "user_engagement", user=user, params=params)
        for user, (events, _) in ENGAGEMENT.items()
        for n, params in enumerate(events)
    ),
    page_view("2024-03-01 10:00", user="two_views", params={"session_engaged": "0"}),
    page_view("2024-03-01 10:01", user="two_views", params={"session_engaged": "0"}),
    event("2024-03-01 10:00", "purchase", user="key_event", params={"session_engaged": "0"}),
    page_view("2024-03-01 10:00", f"{SHOP}/third", user="batch", batch_page_id=2, batch_event_index=0),
    page_view("2024-03-01 10:00", f"{SHOP}/second", user="batch", batch_page_id=1, batch_event_index=1),
    page_view("2024-03-01 10:00", f"{SHOP}/first", user="batch", batch_page_id=1, batch_event_index=0),
    page_view("2024-03-01 10:00", user="no_referrer"),
    page_view("2024-03-01 10:01", referrer="https://www.bing.com/", user="no_referrer"),
    page_view("2024-03-01 10:00", user="between_views"),
    event("2024-03-01 10:01", "scroll", user="between_views", params={"source": "blog", "medium": "link"}),
    page_view("2024-03-01 10:02", EMAIL, user="between_views"),
    page_view("2024-03-01 23:59", user="second_view_next_day"),
    page_view("2024-03-02 00:01", EMAIL, user="second_view_next_day"),
    event("2024-03-01 23:59", "session_start", user="first_view_next_day"),
    page_view("2024-03-02 00:01", EMAIL, user="first_view_next_day"),
    screen("2024-03-01 10:00", "Home", "app"),
    screen("2024-03-01 10:01", "Basket", "app"),
    event(
        "2024-03-01 10:02",
        "firebase_campaign",
        user="app",
        platform="ANDROID",
        params={"source": "firebase", "medium": "notification"},
    ),
    page_view("2024-03-01 10:00", EMAIL, user="returner", session=1),
    page_view("2024-03-10 10:00", user="returner", session=2),
    page_view("2024-03-31 10:00", user="returner", session=3),
    page_view("2024-03-31 10:01", user="returner", session=4),
    page_view("2024-03-01 09:00", user="switcher", session=1),
    page_view("2024-03-01 10:00", EMAIL, user="switcher", session=2),
    page_view("2024-03-01 11:00", referrer="https://duckduckgo.com/", user="switcher", session=3),
    page_view("2024-03-01 12:00", user="switcher", session=4),
    page_view(
        "2024-03-01 10:00",
        user="cross_channel",
        session_traffic_source_last_click={
            "manual_campaign": {"source": "(not set)"},
            "cross_channel_campaign": {
                "source": "google",
                "medium": "cpc",
                "campaign_name": "PMax",
                "default_channel_group": "Cross-network",
            },
        },
    ),
    page_view(
        "2024-03-01 10:00",
        user="manual",
        session_traffic_source_last_click={
            "manual_campaign": {"source": "Bing", "medium": "cpc", "campaign_name": "x"}
        },
    ),
]


def of(shop, user, columns):
    return shop.query(f"select {columns} from ga4_sessions where user_pseudo_id = '{user}' order by started_at")


def test_midnight_does_not_split_a_session_and_a_later_event_does_not_stretch_it(shop):
    assert of(shop, "midnight", "session_date, started_at, ended_at, event_count, views, engagement_time_msec") == [
        (date(2024, 3, 1), datetime(2024, 3, 1, 23, 58), datetime(2024, 3, 2, 0, 2), 4, 2, 1000)
    ]
    assert of(shop, "midnight", "landing_page, landing_referrer, exit_page, user_id") == [
        ("/in", "https://www.bing.com/", "/out", "late")
    ]


def test_a_later_event_keeps_the_session_id_for_joins(shop):
    joined = (
        "select count(*) from ga4_events join ga4_sessions s using (session_id) where s.user_pseudo_id = 'midnight'"
    )
    assert shop.value(joined) == 5


@pytest.mark.parametrize(("user", "sessions"), [("silent30", 1), ("silent31", 2), ("kept_alive", 1)])
def test_only_an_id_silent_for_over_30_days_opens_a_second_row(shop, user, sessions):
    assert of(shop, user, "event_count") == [(1,)] * sessions


@pytest.mark.parametrize(
    ("user", "is_engaged"),
    [*((user, case[1]) for user, case in ENGAGEMENT.items()), ("two_views", True), ("key_event", True)],
)
def test_engagement(shop, user, is_engaged):
    assert of(shop, user, "is_engaged") == [(is_engaged,)]


def test_batch_fields_order_events_of_one_timestamp(shop):
    assert of(shop, "batch", "landing_page, exit_page") == [("/first", "/third")]


def test_the_landing_referrer_is_the_first_views_even_if_that_has_none(shop):
    assert of(shop, "no_referrer", "landing_referrer") == [(None,)]


@pytest.mark.parametrize(
    ("user", "source"),
    [
        ("no_referrer", "(direct)"),
        ("between_views", "blog"),
        ("second_view_next_day", "(direct)"),
        ("first_view_next_day", "news"),
        ("app", "firebase"),
    ],
)
def test_the_source_is_the_first_touch_before_the_second_page_view(shop, user, source):
    assert of(shop, user, "source") == [(source,)]


def test_an_app_session_lands_on_a_screen(shop):
    assert of(shop, "app", "landing_page, exit_page, views") == [("Home", "Basket", 2)]


def test_a_direct_session_inherits_for_exactly_the_lookback(shop):
    inherited, direct = ("news", "email", "may", "Email"), ("(direct)", "(none)", "(direct)", "Direct")
    assert of(shop, "returner", "columns('^last_non_direct_')") == [inherited, inherited, inherited, direct]
    assert of(shop, "returner", "channel") == [("Email",), ("Direct",), ("Direct",), ("Direct",)]


def test_the_latest_earlier_source_is_inherited(shop):
    assert of(shop, "switcher", "last_non_direct_source") == [
        ("(direct)",),
        ("news",),
        ("duckduckgo",),
        ("duckduckgo",),
    ]


def test_googles_own_source_is_carried(shop):
    columns = "google_source, google_medium, google_campaign, google_channel"
    assert of(shop, "cross_channel", columns) == [("google", "cpc", "PMax", "Cross-network")]
    assert of(shop, "manual", columns) == [("Bing", "cpc", "x", "Paid Search")]
    assert of(shop, "midnight", columns) == [(None, None, None, None)]
