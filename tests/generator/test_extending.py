"""Users' own models in the lineage, table options, and the vars of the built-in checks."""

import re

import pytest

from ga4kit import package
from tests.generator.projects import configured, outcomes
from tests.support.rows import page_view, purchase, write_export

# The three models of docs/extending.md.
DOCS = (package.ROOT / "docs" / "extending.md").read_text(encoding="utf-8")
MODELS = dict(re.findall(r"(?s)```sql\n-- (models/\w+\.sql)\n(.*?)```", DOCS))
LINEAGE = {"events": "my_events", "session_sources": "my_session_sources", "sessions": "my_sessions"}
CONFIG = "events: [{name: page_view, columns: [area], track_days: true}]"
ROWS = [
    page_view("2024-01-01 10:00", "https://shop.example/blog/a?utm_source=nl&utm_medium=email", user="ann"),
    page_view("2024-01-01 11:00", user="bot", device={"web_info": {"browser": "HeadlessChrome"}}),
    page_view("2024-01-02 10:00", user="ann", session=2),
    purchase("2024-01-02 11:00", "T1", 5.0, user="unseen"),
    page_view("2024-01-04 10:00", user="bo"),
]
ALL = ("--select", "+my_sessions", "+ga4_event_page_view+")


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    checks = {
        "validity": {"valid_if": "landing_page is not null", "severity": "warn"},
        "completeness": {"within_days": 1, "max_failures": 1},
        "timeliness": False,
    }
    project = configured(tmp_path_factory.mktemp("shop"), CONFIG, ROWS, ga4kit_lineage=LINEAGE, ga4kit_checks=checks)
    for name, text in MODELS.items():
        project.write(name, text)
    project.models_config = {
        "ga4kit": {"core": {"sessions": {"ga4_stored_sessions": {"+alias": "kept", "+schema": "own"}}}}
    }
    project.outcomes = outcomes(project.build(*ALL, "--indirect-selection", "buildable"))
    return project


def plan(shop, model):
    return re.search(f"{model}: (.*)", shop.log)[1]


def test_everything_downstream_reads_the_users_models(shop):
    assert shop.query("select area from ga4_event_page_view order by event_at") == [("blog",), ("shop",), ("shop",)]
    assert shop.query(
        "select user_pseudo_id, source, last_non_direct_source, is_bounce from my_sessions order by started_at"
    ) == [
        ("ann", "newsletter", "newsletter", True),
        ("ann", "(direct)", "newsletter", True),
        ("unseen", "(direct)", "(direct)", False),
        ("bo", "(direct)", "(direct)", True),
    ]
    assert shop.query("select area, views from my_daily_views order by event_date") == [
        ("blog", 1),
        ("shop", 1),
        ("shop", 1),
    ]


def test_the_packages_tables_take_dbts_options(shop):
    assert shop.value("select count(*) from main_own.kept") == 4


def test_the_var_sets_the_built_in_checks(shop):
    assert {name: outcome for name, outcome in shop.outcomes.items() if name.startswith("ga4_sessions_")} == {
        "ga4_sessions_key": ("pass", 0),
        "ga4_sessions_validity": ("warn", 1),
        "ga4_sessions_completeness": ("pass", 0),
        "ga4_sessions_consistency": ("warn", 1),
    }


def test_a_new_day_rebuilds_only_what_it_touches(shop):
    write_export(shop.export, [page_view("2024-03-01 10:00", user="cy")])
    shop.succeed("run", *ALL)
    assert plan(shop, "ga4_session_days") == plan(shop, "my_daily_views") == "new 2024-03-01"
    assert plan(shop, "ga4_stored_sessions") == "new 2024-03-01"


def test_an_edit_of_the_users_model_reaches_all_days(shop):
    shop.write("models/my_events.sql", MODELS["models/my_events.sql"].replace("HeadlessChrome", "Lynx"))
    shop.succeed("run", *ALL)
    assert shop.value("select count(*) from my_sessions where user_pseudo_id = 'bot'") == 1


def test_a_model_that_declares_no_days_has_its_dependants_rebuilt_whole(shop):
    shop.write("models/my_events.sql", "select *, 'x' as area from {{ ref('ga4kit', 'ga4_events') }}")
    shop.succeed("run", "--select", "my_events", "ga4_event_touches", "ga4_session_days")
    shop.succeed("run", "--select", "my_events", "ga4_event_touches", "ga4_session_days")
    assert plan(shop, "ga4_session_days") == "inputs changed 2024-01-01..2024-01-02, 2024-01-04, 2024-03-01"


def test_a_model_that_lacks_a_column_is_named(shop):
    lacking = "select * exclude (page_referrer), 'x' as area from {{ ref('ga4kit', 'ga4_events') }}"
    shop.write("models/my_events.sql", lacking)
    log = shop.fail("run", "--select", "my_events", "ga4_event_touches", "ga4_event_page_view")
    for reader in ("ga4_event_touches", "ga4_event_page_view"):
        assert f"your model my_events stands in for ga4_events but lacks page_referrer, which {reader} reads" in log


def test_generated_files_of_another_version_are_refused(shop):
    macro = shop.root / "macros" / "ga4kit_config.sql"
    text = macro.read_text(encoding="utf-8")
    macro.write_text(text.replace(package.version(), "0.0.1"), encoding="utf-8")
    log = shop.fail("compile", "--select", "ga4_events")
    macro.write_text(text, encoding="utf-8")
    assert f"are from ga4kit 0.0.1, but the dbt package is {package.version()}" in log


def test_expiry_is_refused_on_the_core_and_a_check_can_be_an_error(shop):
    shop.models_config["ga4kit"]["core"]["transactions"] = {"ga4_transactions": {"+partition_expiration_days": 30}}
    shop.vars["ga4kit_checks"] = {"timeliness": "error", "completeness": {"severity": "error", "within_days": 1}}
    result = shop.dbt("build", "--select", "ga4_transactions", "ga4_sessions_timeliness", "ga4_sessions_completeness")
    assert "partition_expiration_days is set on ga4_transactions, which would lose history" in shop.log
    # Of two gaps, only the one before 1 March ended within a day of the newest.
    assert outcomes(result).items() >= {
        ("ga4_sessions_timeliness", ("fail", 1)),
        ("ga4_sessions_completeness", ("fail", 1)),
    }
