"""Two weeks of a shop whose tags break in several ways. Day 9 has no shard, and day 15 is still streaming in."""

import re

import pytest
import yaml

from ga4kit.dbt_project import DbtProject
from ga4kit.discover import discover
from ga4kit.errors import UserError
from ga4kit.generate import generate
from ga4kit.monitoring import findings
from tests.support.project import Project
from tests.support.rows import event, item, key_values, write_shard

CONFIG = """
params: [{name: rating, type: int}, {name: zip, type: int}, never_sent]
events:
  - {name: view_item, params: [colour, size]}
parameters: {samples: 2, ignore: [old_test]}
"""
USERS = ("u1", "u2", "u3")


def rows_of(day):
    at = f"2024-01-{day:02}T10:00"
    params = {
        "colour": "red" if day % 7 else f"blue {day}",
        "rating": 4.5 if day == 3 else 4,
        "zip": "0150",
        "weight": 2 if day % 2 else 2.5,
        "reviews": 12 if day < 12 else "12 reviews",
        "search_term": "boots" if day % 2 else 501,
        "value": 10 if day < 14 else "10 EUR",
        "session_engaged": "1" if day % 2 else 1,
    }
    params |= {"stock": "low", "old_test": "a"} if day <= 10 else {}
    params |= {"gift": "yes"} if day in (1, 4, 8) else {}
    items = [item(name, item_params=key_values({"fit": "slim", "price": 3})) for name in "ab"]
    properties = {"tier": "gold", "country": "NO"}
    rows = [event(at, "view_item", params=params, properties=properties, items=items, user=user) for user in USERS]
    return rows + ([event(at, "banner", params={"slot": 1})] if day <= 10 else [])


ODD_NAMES = [
    event("2024-01-01T11:00", "touches", params={"date": "x", "Size": 1, "size": 1, "a.b": 1.5, "null": "x", "?": "x"}),
    event("2024-01-01T11:00", "Sign Up", session=None),
    event("2024-01-01T11:00", "clear\x1b\n\u202eall", params={"a\x1b\n\x9b\u202eb": "found"}),
    event("2024-01-01T11:00", "sign_up", params={"method": "password"}, properties={"touch_x": 1}),
]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    rows = [row for day in range(1, 15) if day != 9 for row in rows_of(day)]
    project = Project(tmp_path_factory.mktemp("parameters"), rows + ODD_NAMES, ga4kit_modules={"anomalies": False})
    write_shard(project.export / "events_intraday_20240115.parquet", [event("2024-01-15T00:01", "view_item")])
    project.write("dbt_project.yml", yaml.dump(project.settings))
    project.write("ga4kit.yml", CONFIG)
    generate(project.root)
    project.build("--select", "+ga4_parameters", "--indirect-selection", "cautious")
    return project


def test_problems_are_found_and_warn(project):
    assert re.search(r"WARN \d+ ga4_parameters_have_no_problems ", project.log)
    assert set(project.query("select event_name, parameter, problems from ga4_parameters where problems != ''")) == {
        ("(any)", "never_sent", "absent"),
        ("view_item", "size", "absent"),
        ("view_item", "rating", "wrong_type"),
        ("view_item", "reviews", "mixed_types"),
        ("view_item", "value", "mixed_types,wrong_type"),
        ("view_item", "stock", "stopped"),
        ("banner", "slot", "event_stopped"),
        ("banner", "ga_session_id", "event_stopped"),
    }


@pytest.mark.parametrize(
    ("parameter", "expected"),
    [
        ("colour", ("event", "configured", "string", 1, 14, 39, ["red", "blue 14"])),
        ("weight", ("event", "undeclared", "float,int", 1, 14, 39, ["2.5", "2"])),
        ("ga_session_id", ("event", "standard", "int", 1, 15, 40, ["1"])),
        ("tier", ("user", "undeclared", "string", 1, 14, 39, ["gold"])),
        ("fit", ("item", "undeclared", "string", 1, 14, 39, ["slim"])),
        ("size", ("event", "configured", None, None, None, 0, [])),
    ],
)
def test_summary(project, parameter, expected):
    assert project.query(
        "select scope, status, types_seen, day(first_seen), day(last_seen), event_count, sample_values"
        f" from ga4_parameters where event_name = 'view_item' and parameter = '{parameter}'"
    ) == [expected]


def test_findings_pass_over_modules_that_are_off_or_not_built(project):
    assert findings(DbtProject(project.root)) == [
        "The event banner stopped arriving",
        "The parameter never_sent is configured but does not arrive",
        "The parameter size of view_item is configured but does not arrive",
        "The parameter reviews of view_item arrives both as text and as a number",
        "The parameter value of view_item arrives both as text and as a number",
        "and 3 more in ga4_parameter_problems",
    ]


def test_what_discover_prints_is_accepted_and_builds(project):
    printed = discover(DbtProject(project.root))
    lacking = yaml.safe_load(printed)
    assert lacking["item_params"] == ["fit", {"name": "price", "type": "int", "column": "item_price"}]
    assert {"name": "country", "column": "user_country"} in lacking["user_properties"]
    params = ["gift", "reviews", "search_term", "stock", {"name": "weight", "type": "float"}]
    assert {"name": "view_item", "params": params} in lacking["events"]

    project.write("ga4kit.yml", printed)
    generate(project.root)
    project.succeed("run", "--select", "+tag:ga4kit_events")
    assert project.query('select param_date, param_a_b, "null" from ga4_event_touches_2') == [("x", 1.5, "x")]
    assert project.query("select param_a_b from ga4_event_clear_all") == [("found",)]


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("pii: {patterns: [{name: a, value: '(?<=x)y'}]}", "no RE2 pattern"),
        ("pii: {patterns: [{name: a, value: 'x*'}]}", "matches an empty text"),
        ("pii: {ignore_types: [emails]}", 'Did you mean "email"'),
        ("pii: {exemptions: [{type: email}]}", "use `ignore_types`"),
        ("anomalies: {cases: [{name: mine}]}", "needs the key `table`"),
        ("anomalies: {cases: [{name: events, metric: avg(x)}]}", "is no metric"),
    ],
)
def test_bad_settings_are_refused(tmp_path, config, message):
    (tmp_path / "dbt_project.yml").write_text("name: shop")
    (tmp_path / "ga4kit.yml").write_text(config)
    with pytest.raises(UserError, match=message):
        generate(tmp_path)
