"""One dbt project on two engines, over the same export."""

from pathlib import Path

from google.api_core.exceptions import BadRequest

from tests.bigquery.harness import compare
from tests.bigquery.harness.warehouse import Warehouse
from tests.bigquery.harness.wasm import GoogleSqlError
from tests.support.project import Project

OUTPUT = "out"
UNCOMPARED = {"ga4_loads"}
"""It says when and from where a run read."""


class BigQueryProject(Project):
    persists_docs = True

    def __init__(self, root, warehouse: Warehouse, **variables):
        self.warehouse = warehouse
        super().__init__(root, **variables)

    def profile(self):
        return {"type": "bigquery", "schema": self.warehouse.prefix + OUTPUT, "threads": 1, **self.warehouse.connection}

    def source(self, dataset: str) -> dict:
        return {"project": self.warehouse.client.project, "dataset": self.warehouse.prefix + dataset}

    def models(self) -> dict:
        """Every model or seed that leaves a table or a view, by name."""
        nodes = self.manifest.nodes.values()
        return {node.name: node for node in nodes if node.resource_type in ("model", "seed") and not node.is_ephemeral}


def table_name(node) -> str:
    return f"{node.database}.{node.schema}.{node.alias}"


class Twins:
    """`exports` has a folder of shards for each key of `properties`, which becomes a dataset of that name."""

    def __init__(self, root: Path, exports: Path, properties: dict[str, dict], warehouse: Warehouse):
        self.exports, self._uploaded = exports, {}
        self.local = Project(root / "duckdb")
        self.cloud = BigQueryProject(root / "bigquery", warehouse)
        self.set_var("ga4kit_properties", lambda place: [rest | place(name) for name, rest in properties.items()])

    def set_var(self, name: str, value) -> None:
        """`value` is called with a function that says where a folder of `exports` is, on each engine."""
        self.local.vars[name] = value(lambda folder: {"path": str(self.exports / folder)})
        self.cloud.vars[name] = value(lambda folder: self.cloud.source(Path(folder).name))

    def upload(self) -> None:
        """Make the datasets hold what the folders hold."""
        files = {path: path.stat().st_mtime_ns for path in self.exports.glob("*/**/*.parquet")}
        for path in self._uploaded.keys() - files.keys():
            self.cloud.warehouse.remove(path.parent.name, path.stem)
        for path, _ in sorted(files.items() - self._uploaded.items()):
            self.cloud.warehouse.load(path.parent.name, path)
        self._uploaded = files

    def local_rows(self, names) -> dict[str, list[dict]]:
        """The rows of these models on DuckDB."""
        nodes = [node for node in self.local.manifest.nodes.values() if node.name in names and node.is_relational]
        return {
            node.name: self.local.records(f'select * from "{node.schema}"."{node.alias}"')
            for node in nodes
            if node.name not in UNCOMPARED
        }

    def differences(self, expected: dict[str, list[dict]], read) -> list[str]:
        """How each model's rows, as `read` gives them for its BigQuery name, differ from the expected ones."""
        found, nodes = [], self.cloud.models()
        for name, rows in expected.items():
            try:
                difference = compare.difference(rows, read(table_name(nodes[name])))
            except (BadRequest, GoogleSqlError) as error:
                difference = f"cannot be read: {error}"
            if difference:
                found.append(f"{name}: {difference}")
        return found
