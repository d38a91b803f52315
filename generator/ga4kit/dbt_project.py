"""Runs dbt on a user's project, in this process and with its telemetry off."""

import contextlib
import os
from pathlib import Path
from typing import Any

from ga4kit.errors import UserError


class DbtProject:
    def __init__(self, root: Path, target: str | None = None) -> None:
        if not (root / "dbt_project.yml").is_file():
            raise UserError(f"{root.resolve()} has no dbt_project.yml. Go to a dbt project, or make one: ga4kit init")
        self.root = root.resolve()
        self._target = ["--target", target] if target else []
        self._manifest: Any = None

    def run(self, *args: str, log_level: str = "none") -> Any:
        """Run a dbt command and return its result, or raise what went wrong."""
        os.environ["DO_NOT_TRACK"] = "1"
        from dbt.cli.main import dbtRunner

        errors: list[str] = []

        def collect(event: Any) -> None:
            if event.info.name in ("RunResultError", "RunResultFailure"):
                errors.append(event.info.msg.strip())

        options = [*self._target, "--no-send-anonymous-usage-stats", "--log-level", log_level]
        # DuckDB resolves the project's relative paths against the current folder.
        with contextlib.chdir(self.root):
            outcome = dbtRunner(self._manifest, callbacks=[collect]).invoke([*args, *options])
        if not outcome.success:
            first_line, *other_lines = str(outcome.exception or "\n".join(errors)).split("\n")
            # A database error can quote a value with a newline. The prefix marks each line as part of the error.
            raise UserError(first_line, *(f"  | {line}" for line in other_lines))
        return outcome.result

    def has_model(self, name: str) -> bool:
        """Whether the package's model of that name is switched on."""
        return f"model.ga4kit.{name}" in self.manifest().nodes

    def manifest(self) -> Any:
        if self._manifest is None:
            self._manifest = self.run("parse", "--no-write-json")
            if "ga4kit" not in {node.package_name for node in self._manifest.nodes.values()}:
                raise UserError(f"The dbt project in {self.root} does not have the ga4kit package. Run: ga4kit init .")
        return self._manifest

    def query(self, sql: str) -> list[dict[str, Any]]:
        """The rows of a query, which may use `ref` and macros. Numbers come as `Decimal` or `int`."""
        self.manifest()
        # dbt formats the rows even for no reader, and JSON is the quicker form.
        quietly = ("--output", "json", "--no-write-json", "--log-level-file", "none")
        (shown,) = self.run("show", "--inline", sql, "--limit", "-1", *quietly)
        return [dict(row.items()) for row in shown.agate_table.rows]
