"""What a command leaves after a failed write, a kill or Ctrl-C."""

import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from ga4kit import package
from ga4kit.atomic_files import update_files
from ga4kit.dashboard import write_dashboard
from ga4kit.errors import UserError
from ga4kit.temporary_directories import create_temporary_directory, remove_abandoned_directories
from tests.commands.invocation import BIGQUERY_OPTIONS, invoke_command, limit_file_size, read_files
from tests.support.rows import page_view

ENVIRONMENT = os.environ | {"PYTHONPATH": str(package.ROOT / "generator")}


def write_rows(path, row_count):
    rows = (page_view("2024-03-01 10:00", user=os.urandom(500).hex()) for _ in range(row_count))
    path.write_text("\n".join(map(json.dumps, rows)))


def test_init_on_full_disk_changes_no_file(tmp_path):
    (tmp_path / "dbt_project.yml").write_text("name: mine\n" + "# A comment.\n" * 8000)
    files_before = read_files(tmp_path)
    with limit_file_size(100_000):
        output = invoke_command(tmp_path, "init", ".", *BIGQUERY_OPTIONS, exit_code=1)
    assert "Cannot write dbt_project.yml: File too large" in output
    assert read_files(tmp_path) == files_before


def test_init_after_truncated_project_file_is_refused(tmp_path):
    (tmp_path / "dbt_project.yml").touch()
    assert "dbt_project.yml is empty" in invoke_command(tmp_path, "init", ".", *BIGQUERY_OPTIONS, exit_code=1)
    assert read_files(tmp_path) == {"dbt_project.yml": b""}


@pytest.fixture(scope="module")
def expected_project_files(tmp_path_factory):
    directory = tmp_path_factory.mktemp("expected")
    invoke_command(directory, "init", "shop", *BIGQUERY_OPTIONS)
    return read_files(directory)


@pytest.mark.parametrize("failed_path", ["dbt_packages/ga4kit", "profiles.yml", "AGENTS.md"])
def test_init_after_failed_rename_completes_the_project(tmp_path, monkeypatch, expected_project_files, failed_path):
    def replace_or_fail(source, destination):
        if destination == tmp_path / "shop" / failed_path:
            raise OSError("injected failure")
        source.rename(destination)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", replace_or_fail)
        invoke_command(tmp_path, "init", "shop", *BIGQUERY_OPTIONS, exit_code=1)
    assert "Wrote" in invoke_command(tmp_path, "init", "shop", *BIGQUERY_OPTIONS)
    assert read_files(tmp_path) == expected_project_files


def test_generate_on_full_disk_changes_no_file(tmp_path):
    (tmp_path / "dbt_project.yml").write_text("name: shop")
    (tmp_path / "ga4kit.yml").write_text("events: [login]")
    invoke_command(tmp_path, "generate")
    (tmp_path / "ga4kit.yml").write_text("events: [search]")
    files_before = read_files(tmp_path)
    with limit_file_size(8000):
        assert "File too large" in invoke_command(tmp_path, "generate", exit_code=1)
    assert read_files(tmp_path) == files_before


def test_dashboard_on_full_disk_keeps_the_previous_page(tmp_path, monkeypatch):
    monkeypatch.setattr("ga4kit.dashboard.read_warehouse", lambda *_: {"properties": []})
    (tmp_path / "dashboard.html").write_text("previous")
    with limit_file_size(100_000), pytest.raises(UserError, match="File too large"):
        write_dashboard(None, tmp_path / "dashboard.html")
    assert read_files(tmp_path) == {"dashboard.html": b"previous"}


def test_import_on_full_disk_names_the_output_directory(tmp_path):
    write_rows(tmp_path / "rows.json", 1000)
    with limit_file_size(600_000):
        output = invoke_command(tmp_path, "import", "rows.json", "--to", "shards", exit_code=1)
    assert "Error: Cannot write to shards" in output
    assert list((tmp_path / "shards").iterdir()) == []


def test_write_file_keeps_symlink_and_permissions(tmp_path):
    target, link = tmp_path / "shared" / "settings.yml", tmp_path / "link.yml"
    target.parent.mkdir()
    target.write_text("old")
    target.chmod(0o640)
    link.symlink_to(target)
    (tmp_path / "plain.yml").touch()
    with update_files() as update:
        update.write_file(link, b"new")
        update.write_file(tmp_path / "new.yml", b"")
    assert (link.is_symlink(), target.read_text(), target.stat().st_mode & 0o777) == (True, "new", 0o640)
    assert (tmp_path / "new.yml").stat().st_mode == (tmp_path / "plain.yml").stat().st_mode


def test_temporary_directory_is_removed_only_after_its_process_dies(tmp_path):
    script = (
        "import pathlib, sys; from ga4kit.temporary_directories import create_temporary_directory\n"
        "with create_temporary_directory(pathlib.Path(sys.argv[1])) as directory: print(directory, flush=True); input()"
    )
    (tmp_path / ".ga4kit-settings").mkdir()
    (tmp_path / ".ga4kit-settings" / "mine.txt").touch()
    (tmp_path / ".ga4kit-x_1y2z3a").mkdir()
    (tmp_path / ".ga4kit-x_1y2z3a" / "work.duckdb").touch()
    with subprocess.Popen(
        [sys.executable, "-c", script, tmp_path],
        env=ENVIRONMENT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        other_directory = Path(process.stdout.readline().strip())
        with create_temporary_directory(tmp_path) as own_directory:
            remove_abandoned_directories(tmp_path)
            assert (own_directory.is_dir(), other_directory.is_dir()) == (True, True)
        process.kill()
    with update_files() as update:
        update.write_file(tmp_path / "next.txt", b"")
    assert sorted(path.name for path in tmp_path.iterdir()) == [".ga4kit-settings", "next.txt"]


def run_with_interrupt(directory, patch_code, *arguments):
    """Run `ga4kit` in a new process, in which `patch_code` calls `interrupt` at the point under test."""
    script = f"""
import os, signal, sys, time
from ga4kit.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits SIG_IGN.
def interrupt(): os.kill(os.getpid(), signal.SIGINT)
{textwrap.dedent(patch_code)}
main(sys.argv[1:])"""
    command = [sys.executable, "-c", script, *arguments]
    process = subprocess.run(command, cwd=directory, env=ENVIRONMENT, capture_output=True, text=True, timeout=120)
    assert (process.returncode, process.stderr) == (130, "\nInterrupted. Run the command again to complete it.\n")


def test_interrupt_during_renames_completes_them(tmp_path):
    patch_code = """
        import pathlib
        pathlib.Path.replace = lambda source, destination: (source.rename(destination), interrupt(), time.sleep(0.01))
    """
    (tmp_path / "dbt_project.yml").write_text("name: shop")
    run_with_interrupt(tmp_path, patch_code, "generate")
    assert "up to date" in invoke_command(tmp_path, "generate", "--check")


def test_interrupt_during_duckdb_query_leaves_a_demo_that_can_run_again(tmp_path, monkeypatch):
    patch_code = """
        import threading, ga4kit.sample.writer
        def run_endless_query(connection, _):
            threading.Timer(0.05, interrupt).start()
            connection.execute("select sum(hash(range)) from range(10_000_000_000_000); select 1")
        ga4kit.sample.writer._earlier_sample = run_endless_query
    """
    run_with_interrupt(tmp_path, patch_code, "demo")
    assert list((tmp_path / "demo" / "export").iterdir()) == []

    def fail_sample(*_):
        raise UserError("reached the sample")

    monkeypatch.setattr("ga4kit.demo.write_sample", fail_sample)
    assert "reached the sample" in invoke_command(tmp_path, "demo", exit_code=1)


def test_interrupt_is_not_lost_in_code_that_catches_it_as_dbt_does(tmp_path):
    patch_code = """
        import contextlib, multiprocessing, ga4kit.dbt_project
        def run_dbt(*_):
            lock = multiprocessing.get_context("spawn").RLock()
            with contextlib.suppress(BaseException):
                interrupt()
            time.sleep(600)
        ga4kit.dbt_project.DbtProject.run = run_dbt
    """
    (tmp_path / "dbt_project.yml").write_text("name: shop")
    run_with_interrupt(tmp_path, patch_code, "status")
