"""Ten weeks of one property, from Monday 1 January. Day 50 has no shard, and the last day is still streaming in."""

import random
from datetime import date, timedelta

import pytest

from ga4kit.dbt_project import DbtProject
from ga4kit.monitoring import findings
from tests.support.project import Project
from tests.support.rows import event, write_shard

DAYS = [date(2024, 1, 1) + timedelta(day) for day in range(71)]
GAP, STREAMING = 50, 70
ANOMALIES = ("run", "--select", "+ga4_anomalies")


def planted_series():
    chance = random.Random(1)

    def noisy(means):
        return [round(mean * chance.uniform(0.93, 1.07)) for mean in means]

    def changed(values, factors):
        return [value * factors.get(day, 1) for day, value in enumerate(values)]

    days = range(len(DAYS))
    return {
        # Day 61 is a Saturday as busy as a weekday.
        "office": changed(noisy(1000 if day % 7 < 5 else 200 for day in days), {61: 5}),
        "closed_at_weekends": changed(noisy(500 if day % 7 < 5 else 0 for day in days), {64: 0}),
        "growing": changed(noisy(1000 * 1.02**day for day in days), {66: 0.5}),
        "with_outliers": changed(noisy([1000] * 71), {40: 30, 47: 0, 55: 30, 62: 2}),
        "vanishing": noisy([300] * 60 + [0] * 11),
        "rare": changed([chance.choice([0, 0, 1, 1, 2, 3]) for _ in days[:65]] + [1] * 6, {65: 40}),
        "lumpy": [chance.choice([0, 0, chance.uniform(40, 160)]) for _ in days],
        "negative": changed(noisy([-1000] * 71), {63: 3}),
        "young": noisy([0] * 63 + [100, 900, 20, 4000, 100, 100, 3, 100]),
    }


def events_of(day):
    counts = {"page_view": 40, "scroll": 30, "sign_up": 20 if day < 68 else 0}
    return [event(f"{DAYS[day]}T10:{n:02}", name) for name, count in counts.items() for n in range(count)]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    case = {"name": "own", "table": "planted", "date": "day", "property": "1", "metric": "sum(amount)"}
    config = {
        "key_events": ["sign_up"],
        "anomalies": {"cases": [case | {"series": ["name"]}, {"name": "events", "max_series": 1}]},
    }
    rows = [row for day in range(STREAMING) if day != GAP for row in events_of(day)]
    project = Project(tmp_path_factory.mktemp("anomalies"), rows, config, ga4kit_anomaly_models=["planted"])
    write_shard(project.export / f"events_intraday_{DAYS[STREAMING]:%Y%m%d}.parquet", events_of(STREAMING)[:2])
    values = [
        f"('{name}', date '{day}', {amount})"
        for name, amounts in planted_series().items()
        for day, amount in zip(DAYS, amounts, strict=True)
        if amount
    ]
    project.write("models/planted.sql", f"select * from (values {', '.join(values)}) as planted(name, day, amount)")
    project.succeed(*ANOMALIES)
    return project


def flagged(project, case):
    rows = project.query(
        f"select series, metric_date, anomaly_type from ga4_anomalies where case_name = '{case}' and is_anomaly"
    )
    return {(series, DAYS.index(day), kind) for series, day, kind in rows}


def test_planted_faults_are_flagged_and_nothing_else(project):
    assert flagged(project, "own") == {
        ("office", 61, "spike"),
        ("closed_at_weekends", 64, "outage"),
        ("growing", 66, "drop"),
        *(("with_outliers", day, "spike") for day in (40, 55, 62)),
        ("with_outliers", 47, "outage"),
        *(("vanishing", day, "outage") for day in range(60, 70)),
        ("rare", 65, "spike"),
        ("negative", 63, "drop"),
    }


def test_a_key_event_is_watched_past_the_limit_of_series(project):
    watched = project.query("select distinct series from ga4_anomalies where case_name = 'events' order by 1")
    assert watched == [("page_view",), ("sign_up",)]
    assert flagged(project, "events") == {("sign_up", 68, "outage"), ("sign_up", 69, "outage")}


def test_missing_and_streaming_days_are_not_judged(project):
    judged = {day for (day,) in project.query("select distinct metric_date from ga4_anomalies")}
    assert set(DAYS) - judged == {DAYS[GAP], DAYS[STREAMING]}


def test_a_young_series_has_values_but_no_range(project):
    assert project.query("select count(*), count(upper_bound) from ga4_anomalies where series = 'young'") == [(7, 0)]


def test_findings_name_recent_anomalies(project):
    lines = findings(DbtProject(project.root))
    assert any(line.startswith("Outage in own / vanishing on 2024-03-10: 0, expected 2") for line in lines)
    assert any(line.startswith("Outage in events / sign_up on 2024-03-10") for line in lines)
    assert not any("office" in line for line in lines)


def test_a_streaming_day_is_judged_once_it_has_settled_and_equals_a_first_build(project):
    for later in (1, 3):
        day = DAYS[STREAMING] + timedelta(later)
        write_shard(project.export / f"events_intraday_{day:%Y%m%d}.parquet", [event(f"{day}T10:00")])
    project.succeed(*ANOMALIES)
    assert project.value("select max(metric_date) from ga4_anomalies") == DAYS[STREAMING]
    assert ("page_view", STREAMING, "drop") in flagged(project, "events")
    incremental = project.query("select * from ga4_anomalies order by all")
    project.succeed("run", "--select", "ga4_anomaly_metrics+", "--full-refresh", "--vars", "{ga4kit_batch_days: 30}")
    assert project.query("select * from ga4_anomalies order by all") == incremental


def test_a_table_that_the_var_lacks_is_explained(project):
    project.configure({"anomalies": {"cases": [{"name": "own", "table": "my_orders"}]}})
    assert "ga4kit_anomaly_models: [my_orders]" in project.fail("compile", "--select", "ga4_anomaly_metrics")
