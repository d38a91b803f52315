"""Dimensions, the reporting currency and the funnel's key, as ga4kit.yml sets them."""

import pytest

from ga4kit.config import load_config
from ga4kit.errors import UserError
from tests.reports.shop import ROWS, boots, hat
from tests.support.project import Project
from tests.support.rows import event, purchase, refund

SETTINGS = """
params: [item_list_name]
reports:
  currency: gbp
  fallback_usd_rate: 2
  dimensions: [device_category]
  dimensions_by_report: {pages: [channel], acquisition: [channel, landing_page]}
  page_dimensions: [page_hostname]
  consent_dimensions: [{name: platform, column: order}]
  item_dimensions: [item_category2]
  exclude_events: [share]
item_funnel: {item_key: item_name, attributes: [item_variant], dimensions: [device_category]}
"""
EARLIER_VISIT = [
    event("2024-02-20 10:00", "view_item_list", user="di", params={"item_list_name": "New"}, items=[boots()]),
    purchase(
        "2024-02-20 10:05",
        "T0",
        80.0,
        user="di",
        items=[boots(item_variant=color) | {"item_id": f"B-{color}"} for color in ("red", "blue")],
    ),
]
# One session orders on both sides of midnight. Its id orders again after the session is over. All is sent back.
RETURNS = [
    *(
        purchase(f"2024-02-{at}", f"R{number}", 20.0, user="ed", items=[hat()])
        for number, at in enumerate(["10 23:50", "10 23:55", "11 00:05", "14 12:00"])
    ),
    *(refund("2024-02-18 09:00", f"R{number}", session=None) for number in range(4)),
]


def read(folder, text):
    (folder / "ga4kit.yml").write_text(text)
    return load_config(folder).normalized()


@pytest.fixture(scope="module")
def tuned(tmp_path_factory):
    root = tmp_path_factory.mktemp("tuned")
    project = Project(root, ROWS + EARLIER_VISIT + RETURNS, read(root, SETTINGS))
    project.build("--select", "+ga4kit.reports", "+ga4kit.item_funnel", "--indirect-selection", "cautious")
    return project


def test_revenue_in_the_reporting_currency(tuned):
    # February has no order in pounds, so the fallback stands. March has Google's rate of 1.25.
    assert tuned.query(
        """select strftime(report_date, '%m-%d'), sum(revenue_reporting), sum(refunded_reporting)
        from ga4_report_ecommerce where reporting_currency = 'GBP' group by 1 order by 1"""
    ) == [
        *[("02-10", 20, 0), ("02-11", 10, 0), ("02-14", 10, 0), ("02-18", 0, 40), ("02-20", 40, 0)],
        *[("03-01", 96, 0), ("03-03", 16, 0), ("03-04", 0, 36), ("03-05", 32, 0)],
    ]


def test_a_refund_takes_the_dimensions_of_its_order(tuned):
    assert tuned.query(
        "select device_category, sum(revenue_usd), sum(refunded_usd) from ga4_report_ecommerce group by 1 order by 1"
    ) == [("desktop", 20, 0), ("mobile", 100, 40), (None, 220, 85)]
    assert tuned.query(
        """select device_category, item_category2, refunded_quantity from ga4_report_item_sales
        where refunded_usd > 0 order by 1"""
    ) == [("mobile", "Winter", 1), (None, None, 4)]


def test_dimensions_split_the_traffic_reports(tuned):
    assert tuned.query(
        """select channel, device_category, page_hostname, views from ga4_report_pages
        where page_path = '/boots' order by 1"""
    ) == [("Direct", "mobile", "shop.example", 1), ("Email", "mobile", "shop.example", 1)]
    assert tuned.query(
        """select landing_page, sum(sessions) from ga4_report_acquisition
        where attribution_view = 'session' and device_category = 'mobile' group by 1 order by 1"""
    ) == [("/", 1), ("/boots", 1)]
    assert tuned.query(
        """select "order", sessions, estimated_hidden_sessions from ga4_report_consent
        where report_date = '2024-03-01' order by 1"""
    ) == [("IOS", 1, 0), ("WEB", 2, 2)]
    assert tuned.query(
        """select event_name, device_category, sessions, converted_sessions from ga4_report_conversion_rates
        where event_name in ('share', 'view_item') and conversion_name = 'purchase'"""
    ) == [("view_item", "mobile", 2, 1)]


def test_each_refund_goes_to_the_row_that_has_its_order(tuned):
    assert tuned.query(
        """select day(session_date), user_pseudo_id, purchase_count, revenue_usd, refund_count, refunded_usd
        from ga4_item_funnel_sessions where item_name = 'Hat' and month(session_date) = 2 order by 1"""
    ) == [(10, "ed", 3, 60, 3, 60), (14, None, 1, 20, 1, 20)]


def test_a_name_joins_steps_whose_ids_differ(tuned):
    assert tuned.query(
        """select item_name, item_id, item_variant, view_item_list_count, quantity, last_list_name
        from ga4_item_funnel_sessions where user_pseudo_id = 'di'"""
    ) == [("Boots", "(several)", "(several)", 1, 2, "New")]
    assert tuned.query(
        """select device_category, item_variant, view_item_sessions, purchase_sessions from ga4_report_item_funnel
        where report_date = '2024-03-01' and item_name = 'Boots'"""
    ) == [("mobile", "red", 2, 1)]


def test_a_dimension_that_sessions_lack_is_named(tuned):
    tuned.configure({"reports": {"dimensions": ["devise"]}})
    message = tuned.fail("run", "--select", "ga4_report_pages")
    assert 'unknown session column among the dimensions of ga4_report_pages "devise"' in message


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("reports: {currency: euros}", "no currency code"),
        ("reports: {fallback_usd_rate: 1.1}", "Set `currency` too"),
        ("reports: {dimensions: [views]}", 'a column "views" of their own'),
        ("reports: {page_dimensions: [country, {param: country}]}", 'two dimensions are named "country"'),
        ("item_funnel: {attributes: [item_brnad]}", 'Did you mean "item_brand"'),
    ],
)
def test_a_wrong_setting_is_refused(tmp_path, text, message):
    with pytest.raises(UserError, match=message):
        read(tmp_path, text)
