"""A BigQuery project that a scenario can load, read and point dbt at: the emulator, or the real thing."""

import json
import os
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from google.auth.credentials import AnonymousCredentials
from google.cloud import bigquery

from tests.bigquery.harness import ROOT
from tests.bigquery.harness.catalog import Catalog, Step

PROJECT = "test-project"
_OWN_QUERY = "/* the test's own */"


@dataclass
class Warehouse:
    client: bigquery.Client
    connection: dict
    """What a dbt profile needs to reach the project."""
    prefix: str = ""
    """Put before each dataset's name."""

    def dataset(self, name: str) -> str:
        return f"{self.client.project}.{self.prefix}{name}"

    def load(self, dataset: str, path: Path) -> None:
        """Make a Parquet file the table of the same name. One of Google Ads becomes a view of a partitioned table."""
        self.client.create_dataset(self.dataset(dataset), exists_ok=True)
        config = bigquery.LoadJobConfig(source_format="PARQUET", write_disposition="WRITE_TRUNCATE")
        config.parquet_options = bigquery.ParquetOptions.from_api_repr({"enableListInference": True})
        table = name = f"{self.dataset(dataset)}.{path.stem}"
        if path.stem.startswith("ads_"):
            table = f"{self.dataset(dataset)}.p_{path.stem}"
            config.time_partitioning = bigquery.TimePartitioning(field="_DATA_DATE")
        with path.open("rb") as file:
            self.client.load_table_from_file(file, table, job_config=config, size=path.stat().st_size).result()
        if table != name:
            self.rows(f"create or replace view `{name}` as select * from `{table}`")

    def remove(self, dataset: str, table: str) -> None:
        self.client.delete_table(f"{self.dataset(dataset)}.{table}", not_found_ok=True)

    def rows(self, sql: str) -> list[dict]:
        return [dict(row) for row in self.client.query(sql, retry=None, job_retry=None).result()]

    def table_rows(self, table: str) -> list[dict]:
        return self.rows(f"{_OWN_QUERY} select * from `{table}`")


@dataclass
class Emulator(Warehouse):
    journal: Path = Path()
    catalog: Catalog = field(default_factory=Catalog)
    _replayed: int = 0

    def new_entries(self) -> list[dict]:
        """What clients have done since the last call."""
        lines = self.journal.read_text().splitlines()[self._replayed :]
        self._replayed += len(lines)
        return [json.loads(line) for line in lines if _OWN_QUERY not in line]

    def new_steps(self) -> list[Step]:
        return [step for entry in self.new_entries() for step in self.catalog.replay(entry)]


@contextmanager
def emulator(folder: Path) -> Iterator[Emulator]:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "journal.jsonl").write_text("")
    # The server inherits a socket that already listens, so there is no port to guess and no start to wait for.
    with socket.create_server(("127.0.0.1", 0)) as listener:
        endpoint = f"http://127.0.0.1:{listener.getsockname()[1]}"
        command = [sys.executable, "-m", "tests.bigquery.harness.server", folder, str(listener.fileno())]
        server = subprocess.Popen(command, pass_fds=[listener.fileno()], env=os.environ | {"PYTHONPATH": str(ROOT)})
    client = bigquery.Client(PROJECT, AnonymousCredentials(), client_options={"api_endpoint": endpoint})
    # Without `database`, dbt-bigquery looks for Google's default credentials, whatever the method.
    connection = {"method": "oauth-secrets", "token": "none", "database": PROJECT, "api_endpoint": endpoint}
    try:
        yield Emulator(client, connection | {"job_retries": 0}, journal=folder / "journal.jsonl")
    finally:
        server.kill()
        server.wait()
