"""A day counts as checked only once its test has passed."""

import pytest

from tests.generator.projects import configured, outcomes, reconfigure
from tests.support.rows import event, write_export

CONFIG = """
events:
  - name: rate
    params: [{name: stars, type: int}]
    valid_if: stars <= 5
    checks: {validity: error, uniqueness: off, completeness: off, timeliness: off, consistency: off}
"""
SELECT = ("--select", "+ga4_event_rate_errors", "ga4_reconciliation", "--indirect-selection", "cautious")
VALIDITY = "ga4_event_rate_validity"


def write_rating(shop, day, stars):
    write_export(shop.export, [event(f"2024-03-{day:02} 10:00", "rate", params={"stars": stars})])


def get_status(shop, test=VALIDITY, command="build"):
    return outcomes(shop.dbt(command, *SELECT))[test][0]


@pytest.fixture(scope="module")
def restore_shop(tmp_path_factory):
    project = configured(tmp_path_factory.mktemp("checks"), CONFIG)
    write_rating(project, 1, stars=4)
    project.build(*SELECT)
    return project.save_snapshot()


@pytest.fixture
def shop(restore_shop):
    return restore_shop()


def test_a_failed_check_fails_again_until_its_day_is_fixed(shop):
    write_rating(shop, 2, stars=9)
    assert get_status(shop) == "fail"
    write_rating(shop, 3, stars=3)
    assert [get_status(shop), get_status(shop, command="test")] == ["fail", "fail"]
    write_rating(shop, 2, stars=5)
    assert get_status(shop) == "pass"
    assert [sql for sql in shop.statements if VALIDITY in sql and "2024-03-01" in sql] == []


def test_days_that_dbt_run_wrote_are_checked_by_the_next_build(shop):
    write_rating(shop, 2, stars=9)
    shop.succeed("run", *SELECT)
    assert get_status(shop) == "fail"


def test_an_edited_rule_checks_all_days(shop):
    reconfigure(shop, CONFIG.replace("<= 5", "<= 3"))
    assert get_status(shop) == "fail"


def test_a_failed_test_of_the_package_stays_failed(shop):
    shop.query("update ga4_reconciliation set kept_rows = 7")
    statuses = [get_status(shop, "ga4_reconciliation_adds_up", command) for command in ("test", "build")]
    assert statuses == ["fail", "fail"]
