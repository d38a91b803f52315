"""Commands as a user types them."""

import contextlib
import os
import subprocess
import sys

from click.testing import CliRunner
from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from dbt.cli.main import cli as dbt_cli

from ga4kit import package
from ga4kit.cli import main as ga4kit_cli

_COMMANDS = {"ga4kit": ga4kit_cli, "dbt": dbt_cli}
_MODULES = {"ga4kit": "ga4kit", "dbt": "dbt.cli.main"}


def run(directory, program, *args, check=True):
    """Return all that the command printed. `dbt` and `ga4kit` run in this process, which saves ten seconds each."""
    if program not in _COMMANDS:
        return run_process(directory, program, *args, check=check)
    try:
        with contextlib.chdir(directory):
            result = CliRunner(env={"COLUMNS": "120"}).invoke(
                _COMMANDS[program], list(map(str, args)), catch_exceptions=False
            )
    finally:
        DuckDBConnectionManager.close_all_connections()
    return _check_output(result.output, result.exit_code, check)


def run_process(directory, program, *args, check=True):
    """Like `run`, in a new process, where dbt has none of the tests' caches."""
    command = [sys.executable, "-W", "ignore", "-m", _MODULES[program]] if program in _MODULES else [program]
    environment = os.environ | {"PYTHONPATH": str(package.ROOT / "generator"), "COLUMNS": "120"}
    process = subprocess.run(
        [*command, *map(str, args)], cwd=directory, env=environment, capture_output=True, text=True
    )
    return _check_output(process.stdout + process.stderr, process.returncode, check)


def _check_output(output, exit_code, expects_success):
    assert (exit_code == 0) == expects_success, output[-6000:]
    assert "Traceback" not in output, output[-6000:]
    return output
