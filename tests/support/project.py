"""A user's dbt project on DuckDB, with this checkout as its package. dbt runs in the test's own process."""

import copy
import gc
import json
import shutil
from contextlib import contextmanager
from pathlib import Path

import yaml
from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from dbt.cli.main import dbtRunner
from dbt.contracts.graph.manifest import Manifest

from ga4kit import package
from tests.support.rows import connect_duckdb, write_export

CORE = ("--select", "tag:ga4kit_core")
# For tests of the core and of event models. Parsing the rest would only take time.
NO_MODULES = dict.fromkeys(["users", "attribution", "reports", "item_funnel", "parameters", "pii", "anomalies"], False)
# On a few rows, a second thread and the choice of a compression only take time.
_DUCKDB_OPTIONS = {"threads": 1, "force_compression": "uncompressed"}
_CONFIG_MACRO = "macros/ga4kit_config.sql"
# Parsing is a third of a small build, so all projects of a process share their manifests.
_MANIFESTS = {}


class DbtFailed(AssertionError):
    pass


class Project:
    """`export` is the folder of property "1". Keywords are dbt vars."""

    persists_docs = False
    """Descriptions take a tenth of a small build, so only the projects that test them write them."""

    def __init__(self, root, rows=(), config=None, **variables):
        self.root = Path(root)
        self.export = self.root / "export"
        self.database = self.root / "ga4.duckdb"
        self.vars = {"ga4kit_properties": [{"id": "1", "path": str(self.export)}], **variables}
        self.models_config = {}
        self.settings = {"name": "shop", "profile": "shop"}
        self.log = ""
        self.statements = []
        self._manifest = None

        for name in package.CONTENTS:
            link = self.root / "dbt_packages" / "ga4kit" / name
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(package.ROOT / name)
        self.write("packages.yml", yaml.dump({"packages": [{"local": str(package.ROOT)}]}))
        self.write("profiles.yml", yaml.dump({"shop": {"target": "test", "outputs": {"test": self.profile()}}}))
        write_export(self.export, rows)
        if config:
            self.configure(config)

    def profile(self):
        return {"type": "duckdb", "path": str(self.database), "threads": 1, "config_options": _DUCKDB_OPTIONS}

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def configure(self, config):
        """Set the config in the form that `ga4kit generate` hands to the package's macros."""
        macro = f"{{% macro default__ga4kit_config() %}}{{{{ return({config!r}) }}}}{{% endmacro %}}"
        self.write(_CONFIG_MACRO, macro)

    def write_project_file(self):
        docs = {} if self.persists_docs else {"+persist_docs": {"relation": False, "columns": False}}
        models = self.models_config | {"ga4kit": docs | self.models_config.get("ga4kit", {})}
        settings = self.settings | {"vars": self.vars, "models": models}
        self.write("dbt_project.yml", yaml.dump(settings))
        # In a project with no macro, dbt raises and catches an error for each dispatch.
        self.write("macros/own.sql", "{% macro own() %}{% endmacro %}")

    def dbt(self, *args):
        """Run a dbt command and return its result. `log` and `statements` then hold what it said and sent."""
        self.write_project_file()
        self.log, self.statements = "", []
        key = self._get_parse_key()
        if key not in _MANIFESTS:
            parsed = self._invoke(None, "parse")
            if not parsed.success:
                return parsed
            _MANIFESTS[key] = parsed.result.to_msgpack()
        # A run changes the nodes that it compiles, so each gets a copy.
        self._manifest = Manifest.from_msgpack(_MANIFESTS[key])
        if macro := self._manifest.macros.get("macro.shop.default__ga4kit_config"):
            macro.macro_sql = (self.root / _CONFIG_MACRO).read_text(encoding="utf-8")
        return self._invoke(self._manifest, *args)

    def succeed(self, *args):
        result = self.dbt(*args)
        if not result.success:
            raise DbtFailed(self.log[max(self.log.find("Completed with"), 0) :])
        return result

    def build(self, *args):
        return self.succeed("build", *args)

    def fail(self, *args):
        """Run a command that must fail, and return what it said."""
        assert not self.dbt(*args).success, self.log
        return self.log

    def run_operation(self, name, **arguments):
        """Carry out an operation, and return what it said."""
        self.succeed("run-operation", name, "--args", json.dumps({"dry_run": False} | arguments, default=str))
        return self.log

    def save_snapshot(self):
        """Return a function that restores the project's files, database and settings to what they are now."""
        self.write_project_file()
        saved, settings = (
            self.root.with_name(f"{self.root.name}-snapshot"),
            copy.deepcopy((self.vars, self.models_config)),
        )
        shutil.copytree(self.root, saved, symlinks=True, ignore=shutil.ignore_patterns("target"))

        def restore():
            shutil.rmtree(self.root)
            shutil.copytree(saved, self.root, symlinks=True)
            self.vars, self.models_config = copy.deepcopy(settings)
            return self

        return restore

    @property
    def manifest(self):
        return self._manifest

    def query(self, sql):
        with self._connect() as connection:
            return connection.execute(sql).fetchall()

    def records(self, sql):
        with self._connect() as connection:
            cursor = connection.execute(sql)
            return [
                dict(zip((column[0] for column in cursor.description), row, strict=True)) for row in cursor.fetchall()
            ]

    def value(self, sql):
        ((value,),) = self.query(sql)
        return value

    def list_tables(self):
        return {name for (name,) in self.query("select schema_name || '.' || table_name from duckdb_tables()")}

    def drop_database(self):
        self.database.unlink(missing_ok=True)
        shutil.rmtree(self.root / "target" / "run", ignore_errors=True)

    def _get_parse_key(self):
        """All that the graph depends on. The package reads the config and the properties only when it runs."""
        paths = [path for name in ("macros", "models", "seeds", "tests") for path in (self.root / name).rglob("*.*")]
        files = {path.relative_to(self.root).as_posix(): path.read_bytes() for path in paths}
        if _CONFIG_MACRO in files:
            files[_CONFIG_MACRO] = b"endmacro" in files[_CONFIG_MACRO]
        settings = yaml.load((self.root / "dbt_project.yml").read_bytes(), yaml.CSafeLoader)
        settings["vars"].pop("ga4kit_properties", None)
        profiles = (self.root / "profiles.yml").read_text(encoding="utf-8").replace(str(self.root), "")
        package_root = (self.root / "dbt_packages" / "ga4kit" / "macros").resolve()
        return frozenset(files.items()), repr(settings), profiles, package_root

    @contextmanager
    def _connect(self):
        DuckDBConnectionManager.close_all_connections()
        with connect_duckdb() as connection:
            connection.execute(f"attach '{self.database}' as ga4; use ga4")
            try:
                yield connection
            finally:
                connection.execute("use memory; detach ga4")

    def _invoke(self, manifest, *args):
        options = ["--project-dir", str(self.root), "--profiles-dir", str(self.root)]
        options += [] if "--write-json" in args else ["--no-write-json"]
        options += [
            "--no-partial-parse",
            "--log-level",
            "none",
            "--log-level-file",
            "none",
            "--no-send-anonymous-usage-stats",
        ]
        try:
            result = dbtRunner(manifest, callbacks=[self._record]).invoke([*args, *options])
        finally:
            # dbt keeps the database open for its next run, which would lock out other readers.
            DuckDBConnectionManager.close_all_connections()
            gc.collect(0)
        if result.exception:
            self.log += str(result.exception)
        return result

    def _record(self, event):
        if event.info.name == "SQLQuery":
            self.statements.append(event.data.sql)
        elif event.info.level != "debug":
            self.log += event.info.msg + "\n"
