"""The whole package builds from its seeds, with no shard and no generated file."""

import pytest

from tests.support.project import Project


@pytest.fixture(scope="module")
def seeded(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("seeds"))
    project.vars = {"ga4kit_sample": True}
    project.build()
    return project


def test_every_default_model_has_rows(seeded):
    models = [
        node.name for node in seeded.manifest.nodes.values() if node.resource_type == "model" and not node.is_ephemeral
    ]
    assert [name for name in models if seeded.value(f"select count(*) from {name}") == 0] == []


def test_the_totals_are_those_of_the_story(seeded):
    # 63 rows hold one copy. Ann has three sessions, Bo two, the app and the tablet one each, and the regular 28.
    assert seeded.value("select count(*) from ga4_events") == 62
    assert seeded.value("select count(*) from ga4_sessions") == 35
    # 150 + 40 from Ann, 120 from Bo once, 15 without cookies and 40 in the app. One mug of 15 came back.
    assert seeded.query("select count(*), sum(revenue_usd), sum(net_revenue_usd) from ga4_transactions") == [
        (5, 365, 350)
    ]
    assert dict(seeded.query("select channel, count(*) from ga4_sessions group by 1")) == {
        "Organic Search": 1,
        "Paid Search": 1,
        "Email": 1,
        "Organic Social": 1,
        "AI Assistant": 1,
        "Direct": 30,
    }
