import os
from datetime import datetime

from tests.support.project import Project
from tests.support.rows import page_view, write_shard
from tests.support.shell import run, run_process


def deliver(project, name, at):
    path = project.export / f"events_{name}.parquet"
    write_shard(path, [page_view("2024-03-01 10:00", event_date=name[-8:])])
    os.utime(path, (datetime.fromisoformat(at).timestamp(),) * 2)
    return path


def test_status_sorts_the_days_and_times_their_arrival(tmp_path):
    project = Project(tmp_path)
    project.vars["ga4kit_properties"][0] |= {"name": "Shop", "timezone": "Europe/Oslo"}
    # Oslo's days end at 23:00 UTC, so these came 6.5, 8.5 and 15 hours later.
    first = deliver(project, "20240301", "2024-03-02 05:30Z")
    deliver(project, "20240302", "2024-03-03 07:30Z")
    deliver(project, "intraday_20240305", "2024-03-05 12:00Z")
    project.succeed("run", "--select", "ga4_stored_events")
    first.unlink()
    deliver(project, "20240306", "2024-03-07 14:00Z")

    assert run(tmp_path, "ga4kit", "status").splitlines() == [
        "Property Shop (1)",
        "  Loaded      3 days (2024-03-01..2024-03-02, 2024-03-05)",
        "  Pending     new: 1 day (2024-03-06)",
        "  Missing     2 days (2024-03-03..2024-03-04)",
        "  Expired     1 day (2024-03-01)",
        "  Provisional 1 day (2024-03-05)",
        "  Arrival     10.0 h after the day ends on average, 15.0 h at most",
        "  Schedule    0 8,15 * * * (cron, in UTC)",
    ]


def test_status_outside_a_project_says_so(tmp_path):
    assert "has no dbt_project.yml" in run_process(tmp_path, "ga4kit", "status", check=False)
