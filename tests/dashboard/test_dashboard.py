"""The page in Chromium, and the masking of all shared output, over one build of three properties.

They are the sample shop, a site with a gap and markup in its texts, and the site of personal_data.py.
"""

import contextlib
import re
from datetime import date
from urllib.parse import quote

import pytest
import yaml
from click.testing import CliRunner
from dbt.adapters.duckdb.connections import DuckDBConnectionManager

from ga4kit.cli import main
from ga4kit.sample import write_sample
from tests.dashboard import personal_data
from tests.dashboard.personal_data import PATHS, find_secrets
from tests.support.project import Project
from tests.support.rows import item, page_view, purchase

ODD = "<b>Odd</b> site"
MARKUP = "</script><img src=x onerror=alert(1)><!--{{ 7 * 7 }}"
LOOKALIKES = ["007", "null", "__proto__"]
SHARED_MODELS = re.compile(r"ga4_(report_|anomal|parameter|pii_|findings).*")
CONFIG = """
events:
  - name: page_view
    valid_if: {has_title: page_title is not null}
sessions:
  channel_groups:
    - column: channel
      rules: [{channel: '<a href="x">Odd</a>', when: "source = 'odd'"}]
"""


def odd_site():
    items = [item(str(place), price=1.0, item_name=name) for place, name in enumerate([MARKUP, *LOOKALIKES])]
    return [
        page_view("2024-03-27 10:00", f"https://odd.example/?utm_source=odd&utm_campaign={quote(MARKUP)}"),
        purchase("2024-03-27 10:01", "T1", 4.0, items=items),
        *(page_view(f"2024-03-27 11:0{n}", "https://odd.example/to/jo@mail.example", user="jo") for n in range(3)),
        *(page_view("2024-03-29 10:00", f"https://odd.example/{n}", user=f"u{n}", session=2) for n in range(300)),
        page_view("2024-03-30 10:00", "https://odd.example/", session=3),
    ]


def ga4kit(project, *args):
    project.write_project_file()
    try:
        with contextlib.chdir(project.root):
            return CliRunner().invoke(main, args, catch_exceptions=False)
    finally:
        DuckDBConnectionManager.close_all_connections()


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("dashboard"), odd_site())
    write_sample(project.root / "sample", days=30, sessions=150, end_date=date(2024, 3, 30))
    project.vars["ga4kit_properties"][0]["name"] = ODD
    project.vars["ga4kit_properties"].append({"id": "2", "name": "Shop", "path": str(project.root / "sample")})
    personal_data.add_property(project)
    config = yaml.safe_load(CONFIG)
    config |= {key: config[key] | value if key in config else value for key, value in personal_data.CONFIG.items()}
    project.write("ga4kit.yml", yaml.dump(config))
    assert ga4kit(project, "generate").exit_code == 0
    project.succeed("run")
    return project


@pytest.fixture(scope="module")
def written(project):
    result = ga4kit(project, "dashboard", "--out", "pages/all.html")
    assert result.exit_code == 0, result.output
    return project.root / "pages" / "all.html"


@pytest.fixture(scope="module")
def shared_tab(open_tab, written):
    return open_tab(written)


@pytest.fixture
def tab(shared_tab):
    yield shared_tab
    shared_tab.settle()
    assert shared_tab.faults == []


def test_it_opens_on_the_last_four_weeks(tab, project):
    sessions = project.value("select count(*) from ga4_sessions where session_date >= '2024-03-03'")
    revenue = project.value("select sum(revenue_usd) from ga4_transactions where transaction_date >= '2024-03-03'")
    assert (tab.figure("sessions"), tab.figure("revenue")) == (f"{sessions:,}", f"${revenue:,.0f}")
    assert tab.text(".figure[value=sessions] .change") == "Nothing to compare"
    assert tab.page.locator(".chart .main-svg:first-child").count() == 5


def test_filters_give_the_figures_of_the_core_tables(tab, project):
    tab.page.select_option("#property", label="Shop")
    tab.page.fill("#from", "2024-03-15")
    tab.page.fill("#to", "2024-03-21")

    def sessions(first, last):
        where = f"property_id = '2' and day(session_date) between {first} and {last}"
        return dict(
            project.query(f"select last_non_direct_channel, count(*) from ga4_sessions where {where} group by 1")
        )

    now, before = sessions(15, 21), sum(sessions(8, 14).values())
    assert tab.figure("sessions") == f"{sum(now.values()):,}"
    assert tab.text(".figure[value=sessions] .change").endswith(
        f"{abs(sum(now.values()) / before - 1):.1%} from {before:,}"
    )
    assert {row[0]: int(row[1]) for row in tab.rows("channels") if row[1] != "0"} == now

    orders, revenue = project.query(
        """select count(*), round(sum(revenue_usd)) from ga4_transactions
        where property_id = '2' and day(transaction_date) between 15 and 21"""
    )[0]
    assert tab.figure("orders") == str(orders)
    for total in ("#channels tfoot td:nth-child(4)", "#models tfoot td:nth-child(2)"):
        assert tab.text(total) == f"${revenue:,.0f}"


def test_a_chart_has_a_tooltip(tab, project):
    tab.choose("Shop", 7)
    tab.page.hover("#trend .nsewdrag", force=True)
    midweek = project.value("select count(*) from ga4_sessions where property_id = '2' and day(session_date) = 27")
    assert f"This period : {midweek}" in tab.page.text_content("#trend .hoverlayer:has(text)")


def test_a_table_sorts_both_ways(tab):
    tab.choose("Shop", 7)
    for is_descending in (True, False):
        tab.page.click("#items th button:text-is('Sold')")
        sold = [int(row[2]) for row in tab.rows("items")]
        assert len(set(sold)) > 2
        assert sold == sorted(sold, reverse=is_descending)


def test_the_text_of_strangers_stays_text(tab):
    tab.choose(ODD, "all")
    assert tab.text("h1") == ODD
    assert {row[0] for row in tab.rows("items")} == {MARKUP, *LOOKALIKES}
    assert MARKUP in [row[0] for row in tab.rows("campaigns")]
    assert '<a href="x">Odd</a>' in tab.page.locator("#model-chart .ytick").all_text_contents()
    assert tab.page.locator("main img, main a").count() == 0


def test_a_long_tail_becomes_one_row_and_totals_hold(tab, written):
    tab.choose(ODD, "all")
    pages = tab.rows("pages")
    assert (pages[0][:2], pages[-1][0]) == (["/to/[email]", "3"], "(other)")
    assert len(pages) <= 201
    assert sum(int(row[1]) for row in pages) == 305
    assert "jo@mail" not in written.read_text(encoding="utf-8")


def test_health_shows_gaps_invalid_events_and_personal_data(tab):
    tab.choose(ODD, "all")
    assert tab.text("#loads .hint").startswith("No export for Mar 28, 2024.")
    assert tab.rows("invalid") == [["page_view", "has_title", "305"]]
    assert tab.rows("pii") == [["page_location", "page_view", "email", "3"]]
    assert "states its consent" in tab.text("#states .note")

    tab.page.select_option("#property", label="Shop")
    assert "events: view_promotion" in [row[0] for row in tab.rows("anomalies")]


def test_nothing_overflows_a_phone(tab):
    tab.page.set_viewport_size({"width": 360, "height": 740})
    tab.choose("All properties", 28)
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 360


def test_shared_relations_hold_no_personal_value(project):
    names = [
        node.alias
        for node in project.manifest.nodes.values()
        if node.resource_type == "model" and not node.is_ephemeral and SHARED_MODELS.fullmatch(node.name)
    ]
    selects = [f"select '{name}', cast(list({name}) as text) from {name} where property_id = '3'" for name in names]
    contents = dict(project.query(" union all ".join(selects)))
    assert {"ga4_report_pages", "ga4_report_ads_search_terms", "ga4_anomalies", "ga4_parameters"} <= set(names)
    # An empty relation would pass the scan, so a new report needs rows in personal_data.py.
    assert {name for name, text in contents.items() if not text} == {
        "ga4_parameter_problems",
        "ga4_report_attribution_micro_conversions",
    }
    assert {name: secrets for name, text in contents.items() if (secrets := find_secrets(text or ""))} == {}


def test_dashboard_and_command_output_hold_no_personal_value(project, written):
    page = written.read_text(encoding="utf-8")
    output = ga4kit(project, "status").output + ga4kit(project, "discover").output
    assert '"sent [email]"' in page
    assert '"/users/[user_id]/profile"' in page
    assert "PII: email in the parameter" in output
    assert "name: noted" in output
    assert find_secrets(page + output) == []


def test_event_session_and_order_tables_keep_the_values(project):
    for table in ("ga4_events", "ga4_sessions", "ga4_transaction_items"):
        assert {"private.example", "zq81x7", "7733001"} <= set(
            find_secrets(str(project.query(f"from {table} where property_id = '3'")))
        )


def test_own_user_id_is_masked_by_its_length_and_context(project):
    paths = project.query("select page_path from ga4_report_pages where property_id = '3' and landing_page is null")
    assert sorted(paths) == sorted((expected,) for _, _, expected in PATHS)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        (
            "select page_title, last_name, phone, ga_session_id, views, entrances from ga4_report_pages"
            " where page_path = '/users/[email]/profile'",
            [("Hello [email]", "[name]", None, 1, 2, 2)],
        ),
        (
            "select sessions, users_nonadditive, revenue_usd from ga4_report_acquisition"
            " where campaign = 'to [email]' and attribution_view = 'session'",
            [(2, 2, 20)],
        ),
        # Ann sent two events with this mask in one session.
        (
            "select conversion_name, sessions, converted_sessions from ga4_report_conversion_rates"
            " where event_name = 'sent [email]' order by 1",
            [("[email]", 2, 2), ("purchase", 2, 2)],
        ),
        (
            "select item_name, item_category, sum(view_item_count), sum(quantity), sum(refunded_quantity)"
            " from ga4_report_item_funnel where item_id = 'gift [email]' group by all",
            [("[email]", "[email]", 2, 2, 1)],
        ),
        (
            "select campaign, cost_usd, revenue_usd from ga4_report_attribution_costs"
            " where model = 'linear' and cost_usd > 0 order by cost_usd",
            [("For [email]", 2, 5), ("to [email]", 7, 20)],
        ),
        ("select conversions from ga4_report_attribution_paths where path = 'to [email]'", [(2,)]),
        ("select search_term, organic_clicks from ga4_report_ads_search_terms", [("login [email]", 6)]),
        ("select sum(value) from ga4_anomalies where series = '/users/[user_id]/profile'", [(2,)]),
        (
            "select sum(revenue_usd), sum(refunded_usd) from ga4_report_ecommerce where currency = '(invalid)'",
            [(2, 1)],
        ),
        ("select sum(revenue_usd), sum(refunded_usd) from ga4_report_item_sales where property_id = '3'", [(47, 10)]),
    ],
)
def test_masked_rows_merge_and_keep_totals_and_joins(project, query, expected):
    assert project.query(query) == expected


@pytest.mark.parametrize("report", ["ga4_report_item_sales", "ga4_report_item_funnel"])
def test_measurements_and_item_ids_are_not_masked(project, report):
    where = "property_id = '3' and revenue_usd in (2, 5)"
    assert project.query(f"select item_id, item_name from {report} where {where} order by 1") == [
        ("415-555-2671", "Shelf 244 122 1801"),
        ("hose", "Hose 200 300 1500"),
    ]


def test_sample_value_requires_three_users(project):
    assert project.query("select scope, sample_values from ga4_parameters where parameter = 'note' order by 1") == [
        (scope, ["three users"]) for scope in ("event", "item", "user")
    ]


def test_modules_that_are_off_give_notes_and_money_follows_the_reporting_currency(project, written, open_tab):
    (project.root / "models" / "my_touchpoints.sql").unlink()
    del project.vars["ga4kit_lineage"]
    project.vars["ga4kit_modules"] = {"attribution": False, "item_funnel": False, "anomalies": False}
    project.write("ga4kit.yml", "reports: {currency: CHF, fallback_usd_rate: 2}")
    ga4kit(project, "generate")
    project.succeed("run", "--select", "ga4_report_currency_rates")
    project.query("drop view ga4_pii_findings")
    assert ga4kit(project, "dashboard", "--days", "10").exit_code == 0

    tab = open_tab(project.root / "dashboard.html")
    revenue = project.value("select sum(revenue_usd) from ga4_transactions where transaction_date >= '2024-03-21'")
    assert tab.figure("revenue") == f"CHF\xa0{revenue / 2:,.0f}"
    assert tab.text("#models .note") == "The attribution module is off."
    assert tab.text("#pii .note") == "ga4_pii_findings is not built yet. Run dbt build."
    assert tab.text("#invalid .note") == "No event in ga4kit.yml has a valid_if rule."
    assert tab.faults == []


def test_a_project_that_was_never_built_is_told_so(tmp_path):
    result = ga4kit(Project(tmp_path), "dashboard")
    assert (result.exit_code, "Run: dbt build" in result.output) == (1, True)
    assert not (tmp_path / "dashboard.html").exists()
