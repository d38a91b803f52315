"""Tables that the released version built open in this one."""

import shutil
import subprocess

import pytest

from ga4kit import package
from tests.support.project import NO_MODULES, Project
from tests.support.rows import page_view

RELEASED_COMMIT = "f3456a1"
SELECT = ("--select", "+ga4_session_days")
ROWS = [page_view(f"2024-03-0{day} 10:00", user=user, user_id=user) for day in (1, 2) for user in ("ann", "bo")]


def test_a_store_of_format_1_keeps_its_expired_day_and_its_erasure(tmp_path):
    archive = tmp_path / "released.tar"
    if subprocess.run(["git", "archive", "--output", archive, RELEASED_COMMIT], cwd=package.ROOT).returncode:
        pytest.skip(f"the git history lacks commit {RELEASED_COMMIT}")
    project = Project(tmp_path / "shop", ROWS, ga4kit_modules=NO_MODULES)
    installed = project.root / "dbt_packages" / "ga4kit"
    installed.rename(tmp_path / "current")
    shutil.unpack_archive(archive, installed)
    project.succeed("run", "--select", "ga4_stored_events")
    project.query(f"copy ga4_stored_events to '{tmp_path}/backup.parquet'")
    (project.export / "events_20240301.parquet").unlink()
    project.run_operation("ga4kit_forget_user", user_id="ann")
    project.succeed("run", *SELECT)
    stored = project.query("from ga4_stored_events as t order by t::varchar")

    shutil.rmtree(installed)
    (tmp_path / "current").rename(installed)
    project.models_config = {"ga4kit": {"+schema": "ga4"}}
    assert "ga4kit_move_store" in project.fail("run", *SELECT)
    project.models_config = {}
    project.build(*SELECT)
    assert "ga4_stored_events: up to date" in project.log
    assert project.query("from ga4_stored_events as t order by t::varchar") == stored

    project.query(f"create or replace table ga4_stored_events as from '{tmp_path}/backup.parquet'")
    project.succeed("run", *SELECT)
    assert project.query("select day(event_date), user_id from ga4_session_days order by 1") == [(1, "bo"), (2, "bo")]
