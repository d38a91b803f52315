"""Fixtures have the columns and types that Google documents for the two INFORMATION_SCHEMA views."""

import json
from datetime import date

import duckdb
import pytest

from tests.support.project import Project

TIB = 2**40
GIB_MONTH = 1024 * 730 * 3600
JOBS = {
    **dict.fromkeys(["project_id", "job_id", "parent_job_id", "user_email", "query", "reservation_id"], "varchar"),
    **dict.fromkeys(["job_type", "statement_type", "state"], "varchar"),
    **dict.fromkeys(["total_bytes_processed", "total_bytes_billed", "total_slot_ms"], "bigint"),
    "creation_time": "timestamptz",
    "cache_hit": "boolean",
    "error_result": "struct(reason varchar, message varchar)",
    "labels": "struct(key varchar, value varchar)[]",
}
KINDS = ["active_logical", "long_term_logical", "active_physical", "long_term_physical"]
STORAGE = {
    "usage_date": "date",
    **dict.fromkeys(["project_id", "table_schema", "table_name"], "varchar"),
    **{f"billable_{kind}_usage": "bigint" for kind in KINDS},
}
COMMENT = f"/* {json.dumps({'app': 'dbt', 'dbt_version': '1.11.0', 'node_id': 'model.ga4kit.ga4_sessions'})} */"
COSTS = ("--select", "+ga4_costs")


def job(job_id, at, tib, **fields):
    usual = {"project_id": "p", "job_type": "QUERY", "statement_type": "SELECT", "state": "DONE", "labels": []}
    usual |= {"user_email": "ann@shop.example", "query": "select 1", "total_slot_ms": 1000}
    return usual | {"job_id": job_id, "creation_time": f"{at}:00Z", "total_bytes_billed": tib and tib * TIB} | fields


def usage(day, table, **gib_months):
    sizes = {f"billable_{kind}_usage": gib_months.get(kind, 0) * GIB_MONTH for kind in KINDS}
    return {"usage_date": day, "project_id": "p", "table_schema": "ga4", "table_name": table, **sizes}


FIRST_JOBS = [
    job("script", "2024-01-01 23:59", 3, statement_type="SCRIPT", query=f"{COMMENT} begin transaction; ..."),
    job("child_1", "2024-01-01 23:59", 1, statement_type="MERGE", parent_job_id="script"),
    job("child_2", "2024-01-02 00:01", 2, statement_type="MERGE", parent_job_id="script"),
    job("report", "2024-01-02 09:00", 4, labels=[{"key": "looker_studio_report_id", "value": "r1"}]),
    job("reserved", "2024-01-02 10:00", 8, reservation_id="a:US.r", total_slot_ms=7_200_000, user_email="bo@x.example"),
    job("load", "2024-01-02 11:00", None, job_type="LOAD", statement_type=None, reservation_id="default-pipeline"),
    job("failed", "2024-01-09 11:00", None, statement_type=None, error_result={"reason": "invalidQuery"}),
    job("slow", "2024-01-09 23:00", None, state="RUNNING"),
]


def write_views(project, jobs, storage):
    for name, rows, columns in [("jobs", jobs, JOBS), ("table_storage_usage_timeline", storage, STORAGE)]:
        project.write("views/rows.json", json.dumps(rows))
        copy = duckdb.read_json(str(project.root / "views" / "rows.json"), columns=columns)
        copy.write_parquet(str(project.root / "views" / f"{name}.parquet"))


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """Built once, then again after the views dropped their oldest days, then with a full refresh."""
    root = tmp_path_factory.mktemp("costs")
    project = Project(root, ga4kit_costs={"path": str(root / "views"), "prices": {"tib": 5, "slot_hour": 0.25}})
    logical = usage("2024-01-01", "events", active_logical=100, long_term_logical=300)
    write_views(project, FIRST_JOBS, [logical, usage("2024-01-09", "sessions", active_physical=1)])
    project.build(*COSTS)
    revised = usage("2024-01-09", "sessions", active_physical=50, long_term_physical=50)
    write_views(project, [FIRST_JOBS[-2], job("slow", "2024-01-09 23:00", 16)], [revised])
    project.build(*COSTS)
    project.second_run = "\n".join(project.statements)
    project.build(*COSTS, "--full-refresh")
    return project


def test_spend_by_day_counts_each_job_once_and_outlives_the_views(project):
    assert project.query("select day(cost_date), category, cost from ga4_costs order by 1, 2") == [
        (1, "dbt", 1 * 5),
        (1, "storage", 100 * 0.02 + 300 * 0.01),
        (2, "dbt", 2 * 5),
        (2, "looker_studio", 4 * 5),
        (2, "other", 2 * 0.25),
        (9, "other", 16 * 5),
        (9, "storage", 50 * 0.04 + 50 * 0.02),
    ]


@pytest.mark.parametrize(
    ("column", "expected"),
    [
        ("dbt_model", {"ga4_sessions": 15}),
        ("looker_studio_report_id", {"r1": 20}),
        ("user_email", {"ann@shop.example": 115, "bo@x.example": 0.5}),
    ],
)
def test_spend_by_origin(project, column, expected):
    totals = project.query(f"select {column}, sum(cost) from ga4_cost_queries where {column} is not null group by 1")
    assert dict(totals) == expected


def test_storage_by_table(project):
    assert project.query("select cost_date, active_gib from ga4_cost_storage where table_name = 'events'") == [
        (date(2024, 1, 1), pytest.approx(100 * 730 / 24))
    ]


def test_a_later_run_reads_only_recent_days(project):
    merges = project.second_run.split("merge into")[1:]
    assert "date '2024-01-06'" in next(merge for merge in merges if "ga4_cost_jobs" in merge.split(" as ")[0])


def test_a_bad_price_is_named(tmp_path):
    project = Project(tmp_path, ga4kit_costs={"path": "views", "prices": {"tib": "6,25"}})
    assert 'ga4kit_costs.prices.tib is "6,25"' in project.fail("parse")
