"""Touches within a session, the user's own channels, and both lineage points."""

import pytest
from pytest import approx

from tests.attribution.journeys import SELECT, at, on, visit
from tests.support.project import Project
from tests.support.rows import purchase

TOUCHES = """{% set touches = ref("ga4kit", "ga4_attribution_touchpoints") %}
select * from {{ touches }} where channel != 'Organic Search'
union all by name
select '1' as property_id, date '2024-03-01' as touch_date, timestamp '2024-03-01 09:00:00' as touched_at,
    'cat' as user_id, 'fair' as source, 'Offline' as channel
"""
JOURNEYS = """select * from {{ ref("ga4kit", "ga4_attribution_journeys") }} where transaction_id != 'staff'"""
CONFIG = {
    "sessions": {"channel_groups": [{"column": "team", "rules": [{"channel": "CRM", "when": "medium = 'email'"}]}]},
    "attribution": {
        "touchpoints": "source_change",
        "channel_column": "team",
        "dimensions": ["country"],
        "include_direct": True,
        "models": [{"type": "linear"}, {"type": "markov"}],
        "markov_channels": 2,
    },
}
ROWS = [
    visit(0, "Paid Search", "ann", hour=22, geo={"country": "Norway"}),
    visit(0, "Paid Search", "ann", hour=22.5),
    visit(0, "Email", "ann", hour=23),
    visit(1, "Email", "ann", hour=0.1, session=0),
    visit(1, "Affiliates", "ann", hour=0.2, session=0),
    purchase(at(1, 0.3), "changes", 30.0, user="ann", session=0),
    purchase(at(1, 0.4), "second", 5.0, user="ann", session=0),
    visit(1, "Paid Search", "ann", hour=0.5, session=0),
    visit(0, "Direct", "bob"),
    visit(0, "Email", "bob", hour=12.1),
    purchase(at(0, 13), "late tag", 10.0, user="bob", session=0),
    visit(1, "Organic Search", "cats-phone", user_id="cat"),
    purchase(at(1, 13), "offline", 20.0, user="cats-phone", session=1),
    visit(1, "Email", "dan"),
    purchase(at(1, 13), "staff", 1.0, user="dan", session=1),
]


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    lineage = {"touchpoints": "my_touches", "journeys": "my_journeys"}
    project = Project(tmp_path_factory.mktemp("changes"), ROWS, config=CONFIG, ga4kit_lineage=lineage)
    project.write("models/my_touches.sql", TOUCHES)
    project.write("models/my_journeys.sql", JOURNEYS)
    project.build(*SELECT)
    return project


@pytest.mark.parametrize(
    ("transaction", "channels"),
    [
        ("changes", ["Paid Search", "CRM", "Affiliates"]),
        ("second", ["Affiliates"]),
        ("late tag", ["Direct", "CRM"]),
        ("offline", ["Offline"]),
        ("staff", []),
    ],
)
def test_credited_channels(shop, transaction, channels):
    assert shop.query(
        f"""select channel, credit from ga4_attribution_credits
        where model = 'linear' and transaction_id = '{transaction}' order by path_position"""
    ) == [(channel, approx(1 / len(channels))) for channel in channels]


def test_a_dimension_reaches_the_report(shop):
    revenue = "select sum(revenue_usd) from ga4_report_attribution_models where model = 'linear'"
    assert shop.value(f"{revenue} and country = 'Norway'") == approx(35)


def test_channels_past_the_limit_share_one_effect(shop):
    # Day 0 has the paths Paid Search > CRM and Direct > CRM > order. CRM is one state, and all paths need the other.
    weights = f"select channel, removal_effect from ga4_attribution_markov_weights where weight_date = '{on(0)}'"
    third = approx(1 / 3)
    assert dict(shop.query(weights)) == {"CRM": 1, "Direct": third, "Paid Search": third, "Offline": third}
