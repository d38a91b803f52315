"""Two transfers and a spend table, loaded and then restated and partly expired."""

import pytest
from pytest import approx

from tests.attribution.journeys import at, on, visit
from tests.google_ads.transfer import campaign, click, stats, write_table
from tests.support.project import Project
from tests.support.rows import page_view, purchase

SELECT = ("--select", "+ga4_report_attribution_costs", "ga4kit.google_ads", "--indirect-selection", "cautious")
CONFIG = {
    "attribution": {"touchpoints": "source_change", "models": [{"type": "last_touch"}, {"type": "linear"}]},
    "google_ads": {"conversion_actions": [{"name": "Ann's lead", "column": "lead"}], "usd_rates": {"NOK": 0.1}},
}
SPEND = """select * from (values
    (date '2024-03-02', 'News', 'email', 'Spring', 'nok', 30),
    (date '2024-03-02', 'radio', 'audio', 'Jingle', 'JPY', 900)
) as spend(spend_date, source, medium, campaign, currency, cost)"""


def ad_visit(day, gclid, user, hour=12):
    return page_view(at(day, hour), f"https://shop.example/?gclid={gclid}", user=user, session=day)


ROWS = [
    ad_visit(0, "brand", "ann"),
    visit(1, "Email", "ann"),
    visit(2, "Direct", "ann"),
    purchase(at(2, 13), "a", 100.0, user="ann", session=2),
    ad_visit(1, "max", "bob"),
    visit(2, "Direct", "bob"),
    purchase(at(2, 13), "b", 60.0, local=50.0, currency="EUR", user="bob", session=2),
    ad_visit(2, "late", "cat"),
    visit(2, "Affiliates", "dan"),
    ad_visit(2, "within", "dan", hour=12.5),
    purchase(at(2, 13), "d", 8.0, user="dan", session=2),
    ad_visit(2, "unknown", "eve"),
]
KEYWORD = {"ad_group_id": 11, "ad_group_criterion_criterion_id": 5}
BRAND_CLICK = {
    "ad_group_id": 11,
    "click_view_ad_group_ad": "customers/111/adGroupAds/11~77",
    "click_view_keyword_info_text": "blue boots",
}
CLICKS = [
    click(0, "brand", 1, segments_click_type="URL_CLICKS", **BRAND_CLICK),
    click(0, "brand", 1, segments_click_type="SITELINKS", **BRAND_CLICK),
    click(1, "brand", 1, **BRAND_CLICK),
    click(2, "within", 1, **BRAND_CLICK),
]
# These rows must add nothing to any total.
OUT_OF_RANGE = [stats(1, 1, 0, metrics_cost_micros=2**63 - 1, metrics_clicks=2**63 - 1, metrics_conversions=9e28)] * 2


def write_first(folder):
    def lead(name, conversions):
        row = {"day": 0, "campaign_id": 1, "segments_ad_network_type": "SEARCH", "metrics_conversions": conversions}
        return row | {"segments_conversion_action_name": name}

    tables = {
        "Customer": [{"day": day, "customer_currency_code": "USD"} for day in (1, 2)],
        "Campaign": [campaign(1, 1, "Brand"), campaign(1, 3, "Dropped"), campaign(2, 1, "Shop brand")],
        "AdGroup": [{"day": day, "campaign_id": 1, "ad_group_id": 11, "ad_group_name": "Boots"} for day in (1, 2)],
        "Keyword": [
            {"day": day, **KEYWORD, "ad_group_id": group, "ad_group_criterion_keyword_text": text}
            for day in (1, 2)
            for group, text in [(11, "blue boots"), (12, "same id")]
        ],
        "ClickStats": CLICKS,
        "CampaignBasicStats": [
            stats(0, 1, 4, segments_device="MOBILE"),
            stats(0, 1, 6, segments_device="DESKTOP"),
            stats(1, 1, 1),
            stats(1, 2, 20, customer_id=222),
        ],
        "KeywordBasicStats": [stats(0, 1, 10, **KEYWORD)],
        "CampaignConversionStats": [lead("Ann's lead", 0.75), lead("Other", 0.25)],
        "PaidOrganicStats": [
            {"day": 0, "paid_organic_search_term_view_search_term": "boots", "metrics_organic_clicks": 3}
        ],
    }
    for name, rows in tables.items():
        write_table(folder, name, 111, rows)
    write_table(folder, "Customer", 222, [{"day": 1, "customer_currency_code": "EUR"}])
    write_table(folder, "Campaign", 222, [campaign(1, 2, "Max", "PERFORMANCE_MAX")])
    write_table(folder, "ClickStats", 222, [click(1, "max", 2)])
    write_table(folder, "CampaignBasicStats", 222, [stats(0, 2, 5), stats(1, 2, 20)])


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    root = tmp_path_factory.mktemp("ads")
    folder = root / "google [ads]"
    accounts = [{"customer_id": "1-1-1", "path": str(folder)}, {"customer_id": 222, "path": str(folder)}]
    project = Project(root, ROWS, config=CONFIG, ga4kit_google_ads=accounts, ga4kit_ad_spend="my_spend")
    project.write("models/my_spend.sql", SPEND)
    project.first_error = project.fail("run", "--select", "ga4_ads_stored_clicks")
    write_first(folder)
    project.build(*SELECT)
    project.first_log = project.log

    # Day 0 expires in one account and is restated in the other. Day 1 is restated, and a click comes late.
    write_table(folder, "CampaignBasicStats", 111, [stats(1, 1, 2), stats(1, 2, 20, customer_id=222), *OUT_OF_RANGE])
    write_table(folder, "CampaignBasicStats", 222, [stats(0, 2, 10), stats(1, 2, 20)])
    write_table(folder, "ClickStats", 111, [*CLICKS[2:], click(2, "late", 1, **BRAND_CLICK)])
    (folder / "ads_KeywordBasicStats_111.parquet").unlink()
    project.build(*SELECT)
    return project


def test_a_wrong_folder_is_one_clear_error(shop):
    assert "has no Google Ads table named like ads_Campaign_111" in shop.first_error


def test_cost_follows_restated_days_keeps_expired_ones_and_counts_once(shop):
    assert shop.query("select report_date, campaign, currency, cost from ga4_report_ads_campaigns order by 1, 2") == [
        (on(0), "Max", "EUR", 10),
        (on(0), "Shop brand", "USD", 10),
        (on(1), "Max", "EUR", 20),
        (on(1), "Shop brand", "USD", 2),
    ]


def test_a_conversion_action_has_its_column_and_adds_nothing_to_the_total(shop):
    brand = f"from ga4_report_ads_campaigns where campaign_id = '1' and report_date = '{on(0)}'"
    assert shop.query(f"select clicks, conversions, lead_conversions {brand}") == [(2, 1, 0.75)]


def test_keywords_and_search_terms(shop):
    assert shop.query("select ad_group, keyword, cost from ga4_report_ads_keywords") == [("Boots", "blue boots", 10)]
    assert shop.query("select search_term, organic_clicks from ga4_report_ads_search_terms") == [("boots", 3)]


def test_entities_are_the_latest_and_dropped_ones_stay(shop):
    names = "select campaign_id, campaign from ga4_ads_campaigns order by 1"
    assert shop.query(names) == [("1", "Shop brand"), ("2", "Max"), ("3", "Dropped")]


def test_a_gclid_counts_once(shop):
    assert shop.query("select gclid, click_date, ad_id from ga4_ads_clicks order by 1") == [
        ("brand", on(0), "77"),
        ("late", on(2), "77"),
        ("max", on(1), None),
        ("within", on(2), "77"),
    ]


def test_sessions_get_the_campaign_of_their_click(shop):
    assert shop.query(
        """select gclid, campaign, channel, ads_ad_group, ads_keyword from ga4_sessions
        where gclid is not null order by 1"""
    ) == [
        ("brand", "Brand", "Paid Search", "Boots", "blue boots"),
        ("late", "Shop brand", "Paid Search", "Boots", "blue boots"),
        ("max", "Max", "Cross-network", None, None),
        ("unknown", "(not set)", "Paid Search", None, None),
        ("within", "(not set)", "Affiliates", "Boots", "blue boots"),
    ]
    inherited = "select last_non_direct_campaign from ga4_sessions where user_pseudo_id = 'bob' and gclid is null"
    assert shop.value(inherited) == "Max"


@pytest.mark.parametrize(("model", "brand", "spring"), [("last_touch", 8, 100), ("linear", 54, 50)])
def test_cost_stands_beside_revenue_in_usd(shop, model, brand, spring):
    assert shop.query(
        f"""select campaign, sum(cost_usd), sum(revenue_usd) from ga4_report_attribution_costs
        where model = '{model}' group by 1 order by 1"""
    ) == [("Jingle", None, 0), ("Max", approx(30 * 1.2), 60), ("Shop brand", 12, brand), ("Spring", 3, spring)]


def test_spend_with_no_rate_warns(shop):
    assert "WARN 1 ga4_ad_spend_has_usd_rates" in shop.first_log


def test_a_run_with_no_change_writes_nothing_and_a_full_refresh_loses_nothing(shop):
    shop.succeed("run", "--select", "ga4kit.google_ads")
    assert not [sql for sql in shop.statements if "insert into" in sql]
    shop.succeed("run", "--full-refresh", "--select", "ga4_ads_stored_stats")
    assert shop.value("select sum(cost) from ga4_report_ads_campaigns") == 42
