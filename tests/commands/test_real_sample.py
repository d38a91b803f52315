"""Google's public ecommerce sample, from `ga4kit init` on. The figures were counted straight from its files."""

import duckdb
import pytest

from tests.support.shell import run


@pytest.fixture(scope="module")
def warehouse(real_data, tmp_path_factory):
    root = tmp_path_factory.mktemp("real")
    run(root, "ga4kit", "init", ".", "--export", real_data / "ecommerce-sample")
    run(root, "dbt", "build")
    with duckdb.connect(str(root / "ga4.duckdb")) as connection:
        yield connection


@pytest.mark.parametrize(
    ("query", "figure"),
    [
        ("select count(*) from ga4_events", 987_094),
        ("select count(distinct user_pseudo_id) from ga4_events", 66_673),
        ("select count(*) from ga4_events where event_name = 'page_view'", 302_050),
        ("select count(*) from ga4_events where event_name = 'purchase'", 1_077),
        ("select count(*) from ga4_sessions", 83_567),
        ("select count(*) from ga4_sessions where ended_at::date > session_date", 172),
        ("select sum(views) from ga4_sessions", 302_050),
        ("select count(*) from ga4_transactions", 1_066),
        ("select sum(revenue_usd) from ga4_transactions", 68_133),
        ("select sum(events) from ga4_report_consent", 987_094),
        ("select sum(views) from ga4_report_pages", 302_050),
        ("select sum(revenue_usd) from ga4_report_ecommerce", 68_133),
        ("select distinct sum(sessions) from ga4_report_acquisition group by attribution_view", 83_567),
        ("select distinct sum(transactions) from ga4_report_acquisition group by attribution_view", 1_066),
        ("select distinct sum(revenue_usd) from ga4_report_acquisition group by attribution_view", 68_133),
        ("select count(distinct model) from ga4_attribution_credits", 7),
        (
            "select distinct round(sum(revenue_usd), 2) from ga4_attribution_credits"
            " where model != 'participation' group by model",
            68_133,
        ),
    ],
)
def test_figure(warehouse, query, figure):
    assert warehouse.execute(query).fetchall() == [(figure,)]
