"""The seven reports with their default settings. Expected figures are worked out from shop.py."""

from tests.support.rows import refund, write_shard


def test_each_view_credits_orders_in_its_own_way(shop):
    assert shop.query(
        """select attribution_view, channel, sum(sessions), sum(new_users), sum(transactions), sum(revenue_usd)
        from ga4_report_acquisition group by all order by all"""
    ) == [
        ("google", "(no session)", 0, 0, 2, 60),
        ("google", "(not set)", 4, 1, 2, 120),
        ("last_non_direct", "(no session)", 0, 0, 2, 60),
        ("last_non_direct", "Direct", 2, 0, 0, 0),
        ("last_non_direct", "Email", 2, 1, 2, 120),
        ("session", "(no session)", 0, 0, 2, 60),
        ("session", "Direct", 3, 0, 1, 20),
        ("session", "Email", 1, 1, 1, 100),
    ]


def test_an_order_after_midnight_counts_on_its_own_day(shop):
    assert shop.query(
        """select day(report_date), sessions, engaged_sessions, converted_sessions, revenue_usd
        from ga4_report_acquisition
        where attribution_view = 'session' and channel = 'Direct' and day(report_date) > 1 order by 1"""
    ) == [(2, 1, 1, 1, 0), (3, 0, 0, 0, 20)]


def test_a_conversion_must_follow_the_event(shop):
    assert shop.query(
        """select event_name, day(report_date), sessions, converted_sessions from ga4_report_conversion_rates
        where conversion_name = 'purchase' and event_name in ('page_view', 'purchase', 'share') order by all"""
    ) == [
        ("page_view", 1, 2, 1),
        ("page_view", 2, 1, 1),
        ("purchase", 1, 1, 1),
        ("purchase", 2, 1, 0),
        ("share", 1, 1, 0),
    ]


def test_a_key_event_that_never_came_keeps_its_denominator(shop):
    assert shop.query(
        """select sum(sessions), sum(converted_sessions) from ga4_report_conversion_rates
        where conversion_name = 'in_app_purchase' and event_name = 'page_view'"""
    ) == [(3, 0)]


def test_ecommerce_counts_orders_once_and_refunds_on_their_day(shop):
    assert shop.query(
        """select day(report_date), currency, transactions, purchasers, revenue, revenue_usd, tax, shipping, refunded,
            refunded_usd, refunded_without_order_usd, net_revenue_usd, revenue_reporting
        from ga4_report_ecommerce order by 1, 2"""
    ) == [
        (1, "GBP", 1, 1, 80, 100, 8, 4, 0, 0, 0, 100, 100),
        (1, "USD", 1, 0, 20, 20, 0, 0, 0, 0, 0, 20, 20),
        (3, "USD", 1, 1, 20, 20, 0, 0, 0, 0, 0, 20, 20),
        (4, "GBP", 0, 0, 0, 0, 0, 0, 32, 40, 0, -40, 0),
        (4, "USD", 0, 0, 0, 0, 0, 0, 5, 5, 5, -5, 0),
        (5, "USD", 1, 1, 40, 40, 0, 0, 0, 0, 0, 40, 40),
    ]


def test_time_goes_to_the_page_where_it_was_spent(shop):
    assert shop.query(
        """select day(report_date), page_path, views, entrances, exits, scrolls, engagement_time_msec
        from ga4_report_pages order by 1, 2"""
    ) == [
        (1, "/", 4, 1, 0, 1, 3000),
        (1, "/boots", 2, 1, 2, 0, 4000),
        (1, "Home", 1, 1, 1, 0, 500),
        (2, "/", 1, 1, 0, 0, 0),
        (3, "/", 0, 0, 0, 0, 8000),
        (3, "/hat", 1, 0, 1, 0, 0),
        (4, "/", 1, 0, 0, 0, 0),
    ]


def test_hidden_sessions_are_cookieless_views_over_views_per_session(shop):
    # On the 1st, two sessions see three pages, so three cookieless page views make two more.
    assert shop.query(
        """select day(report_date), events, analytics_granted_events, analytics_denied_events, analytics_unset_events,
            ads_denied_events, cookieless_events, cookieless_views, sessions, estimated_hidden_sessions
        from ga4_report_consent where day(report_date) < 5 order by 1"""
    ) == [
        (1, 22, 16, 4, 2, 20, 4, 3, 3, 2),
        (2, 2, 0, 0, 2, 0, 0, 0, 1, 0),
        (3, 3, 0, 0, 3, 0, 0, 0, 0, 0),
        (4, 3, 0, 1, 2, 1, 1, 1, 0, None),
    ]


def test_a_rate_is_carried_to_days_with_no_order_in_its_currency(shop):
    assert shop.query(
        "select day(report_date), usd_rate, is_carried from ga4_report_currency_rates where currency = 'GBP' order by 1"
    ) == [(1, 1.25, False), (3, 1.25, True), (4, 1.25, True), (5, 1.25, True)]


def test_a_refund_that_names_only_an_id_lands_on_the_item_sold(shop):
    assert shop.query(
        """select item_id, item_name, item_variant, sum(quantity), sum(revenue_usd), sum(refunded_quantity),
            sum(refunded_usd)
        from ga4_report_item_sales group by all order by all"""
    ) == [
        ("B", "Boots", "(not set)", 1, 40, 0, 0),
        ("B", "Boots", "red", 2, 80, 1, 40),
        ("H", "Hat", "(not set)", 3, 60, 0, 0),
    ]


def test_a_late_refund_leaves_the_reports_of_its_order_alone(build_shop):
    project = build_shop()
    write_shard(project.export / "events_20240320.parquet", [refund("2024-03-20 09:00", "T2", session=None)])
    project.succeed("run", "--select", "+ga4kit.reports", "+ga4kit.item_funnel")

    plans = dict(line.split(": ", 1) for line in project.log.splitlines() if line.startswith("ga4_"))
    assert "2024-03-03" in plans["ga4_transactions"]
    for name in ("acquisition", "ecommerce", "item_funnel", "item_lists"):
        assert plans[f"ga4_report_{name}"] == "new 2024-03-20"
    assert project.value("select refunded_usd from ga4_report_item_funnel where day(report_date) = 20") == 20
