from datetime import date

import duckdb
import pytest
from click.testing import CliRunner

from ga4kit import export_schema
from ga4kit.cli import main
from ga4kit.sample import write_sample, writer
from tests.support import rows as make

END = date(2025, 3, 31)


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sample")
    return folder, write_sample(folder, 30, 200, 1, END)


@pytest.fixture(scope="module")
def db(sample):
    with duckdb.connect() as connection:
        connection.execute(f"""
            create view raw as from '{sample[0]}/events_*.parquet';
            create macro param(params, name) as list_filter(params, lambda p: p.key = name)[1].value;
            create table events as
            select distinct
                event_date, event_timestamp, event_name, event_params, user_id, user_pseudo_id, ecommerce, platform,
                param(event_params, 'ga_session_id').int_value as session, collected_traffic_source.gclid,
                session_traffic_source_last_click.cross_channel_campaign.default_channel_group as channel,
                session_traffic_source_last_click.google_ads_campaign.campaign_id
            from raw;
        """)
        for file in (sample[0] / "google_ads").iterdir():
            connection.read_parquet(str(file)).create_view(file.stem.split("_")[1])
        yield connection


def one(db, query):
    (row,) = db.sql(query).fetchall()
    return row if len(row) > 1 else row[0]


def test_each_day_has_a_shard_in_todays_schema(sample, db):
    days = [f"202503{day:02}" for day in range(2, 32)]
    assert sorted(file.name for file in sample[0].iterdir()) == [*(f"events_{d}.parquet" for d in days), "google_ads"]
    raw = db.sql("from raw")
    assert list(zip(raw.columns, raw.types, strict=True)) == [
        (name, db.sqltype(type_)) for name, type_ in export_schema.duckdb_columns().items()
    ]


def test_the_summary_is_what_the_files_hold(sample, db):
    summary = sample[1]
    assert one(db, "select count(*) from events") == summary.events
    assert one(db, "select count(*) from raw") - summary.events == summary.duplicate_rows > 0
    assert one(db, "select count(distinct user_pseudo_id || '/' || session) from events") == summary.sessions
    # Only a visit's first page has a referrer outside the shop and its payment provider.
    assert summary.hidden_sessions == one(
        db,
        """select count(*) from events where user_pseudo_id is null and event_name = 'page_view'
        and not regexp_matches(coalesce(param(event_params, 'page_referrer').string_value, ''), 'fernway|paypal')""",
    )
    assert summary.sessions + summary.hidden_sessions == pytest.approx(30 * 200, rel=0.03)
    orders, revenue, refunded = one(
        db,
        """select count(*), sum(paid), sum(if(refunds > 0, coalesce(refunded, paid), 0)) from (
            select max(ecommerce.purchase_revenue_in_usd) as paid, max(ecommerce.refund_value_in_usd) as refunded,
                count_if(event_name = 'refund') as refunds
            from events where ecommerce.transaction_id is not null group by ecommerce.transaction_id
        )""",
    )
    assert (orders, round(revenue, 2), round(refunded, 2)) == (
        summary.orders,
        summary.revenue_usd,
        summary.refunded_usd,
    )


@pytest.mark.parametrize(
    "query",
    [
        "select 1 from events group by user_pseudo_id, session having count(distinct event_date) = 2",
        "select 1 from events group by user_id having user_id is not null and count(distinct platform) > 1",
        "select 1 from events where event_name = 'purchase' group by ecommerce.transaction_id having count(*) > 1",
        "select 1 from events where event_name = 'purchase' and user_pseudo_id is null",
        "select 1 from events where ecommerce.purchase_revenue != ecommerce.purchase_revenue_in_usd",
        "select 1 from events where event_name = 'refund'",
    ],
)
def test_the_awkward_cases_occur(query, db):
    assert db.sql(query).fetchall()


def test_the_funnel_narrows_and_channels_differ(db):
    steps = ["view_item_list", "view_item", "add_to_cart", "begin_checkout", "add_payment_info", "purchase"]
    sessions = dict(db.sql("select event_name, count(distinct session) from events group by 1").fetchall())
    assert [sessions[step] for step in steps] == sorted({sessions[step] for step in steps}, reverse=True)
    rate = "count_if(event_name = 'purchase') / count_if(event_name = 'session_start')"
    rates = dict(db.sql(f"select channel, {rate} from events group by 1").fetchall())
    assert rates["Email"] > 2 * rates["Organic Social"]


def test_faults_are_planted_relative_to_the_last_day(db):
    def span(condition):
        return one(db, f"select min(event_date), max(event_date) from events where {condition}")

    assert span("event_name = 'view_promotion'") == ("20250302", "20250323")
    assert span("param(event_params, 'stock_status') is not null") == ("20250302", "20250323")
    assert span("param(event_params, 'review_count').int_value is not null") == ("20250302", "20250319")
    assert span("param(event_params, 'review_count').string_value is not null") == ("20250320", "20250331")
    assert span("contains(param(event_params, 'page_location').string_value, '%40')") == ("20250321", "20250328")


def test_google_ads_tables_match_the_events_and_each_other(db):
    clicks, known, agreeing = one(
        db,
        """select count(*), count(click_view_gclid), count_if(e.campaign_id is null or e.campaign_id = c.campaign_id)
        from events as e left join ClickStats as c on gclid = click_view_gclid where gclid is not null""",
    )
    assert clicks == known == agreeing > 0
    assert one(db, "select sum(metrics_clicks) from CampaignBasicStats") == one(db, "select count(*) from ClickStats")
    cost = "select sum(metrics_cost_micros) from {}BasicStats"
    keyword, ad, group, campaign = (one(db, cost.format(level)) for level in ("Keyword", "Ad", "AdGroup", "Campaign"))
    assert 0 < keyword < ad == group < campaign
    assert one(db, "select count(*), count_if(_DATA_DATE = _LATEST_DATE) from Campaign") == (5 * 30, 5)


def test_rows_depend_on_the_seed_and_not_on_batches(tmp_path, monkeypatch):
    def rows(seed):
        write_sample(tmp_path, 2, 150, seed, END)
        return duckdb.sql(f"select md5(to_json(e)) from '{tmp_path}/*.parquet' as e order by 1").fetchall()

    first = rows(1)
    assert rows(2) != first
    monkeypatch.setattr(writer, "_SESSIONS_PER_BATCH", 1)
    assert rows(1) == first


def run(folder, days):
    arguments = ["sample", str(folder), "--days", str(days), "--sessions", "1", "--end-date", "2025-03-31"]
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def test_a_new_sample_replaces_an_earlier_one(tmp_path):
    folder = tmp_path / "it's [new]"
    run(folder, 3)
    assert "Wrote 2025-03-31 to 2025-03-31" in run(folder, 1).output
    assert sorted(file.name for file in folder.iterdir()) == ["events_20250331.parquet", "google_ads"]


@pytest.mark.parametrize("name", ["events_20200101.parquet", "google_ads/ads_Campaign_1.parquet"])
def test_a_folder_with_real_data_is_refused(name, tmp_path):
    make.write_shard(tmp_path / name, [make.page_view("2020-01-01")])
    before = sorted(tmp_path.rglob("*"))
    result = run(tmp_path, 1)
    assert result.exit_code == 1
    assert f"{tmp_path / name} was not written by `ga4kit sample`" in result.output
    assert sorted(tmp_path.rglob("*")) == before
