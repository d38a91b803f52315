"""Build the default project on the emulator day after day, and bill what dbt sends."""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from pathlib import Path

from benchmarks.meter import bill, history
from ga4kit.sample import write_sample
from tests.bigquery.harness import offline, rules, values, warehouse
from tests.bigquery.harness.catalog import Catalog, Statement
from tests.bigquery.harness.projects import OUTPUT, BigQueryProject, table_name

NEW, UNCHANGED, REEXPORTED = "one new shard", "nothing changed", "a new shard and yesterday's again"
FREE_DELETE = f"{REEXPORTED}, if deleting a clustered partition is free"
_EXPORT = "analytics_1"


@dataclass
class Run:
    statements: list[Statement]
    shard_bytes: int
    """R: the logical bytes of the newest shard."""


@dataclass
class Readings:
    runs: dict[str, Run]
    nodes: dict
    catalog: Catalog
    first_whole: date
    _bills: dict = field(default_factory=dict)

    def bills(self, run: str, days: int, core: bool = False, tests: bool = True) -> dict[str, bill.Bill]:
        """Each dbt node's bill, after `days` days of history."""
        if (run, days) not in self._bills:
            self._bills[run, days] = bill.by_node(self.runs[run].statements, self._sizer(days))
        return {
            name: charge
            for name, charge in self._bills[run, days].items()
            if (tests or not _belongs_to_tests(name)) and (not core or self._is_core(name))
        }

    def reading_one_day(self, days: int) -> dict[str, bill.Bill]:
        """What `select *` of one day costs, for each model with a date. Without one, it is the whole model."""
        day, bills = self.first_whole + timedelta(history.WHOLE_DAYS - 1), {}
        for node in self.nodes.values():
            if node.resource_type == "model" and (table := self.catalog.tables.get(table_name(node))):
                dates = [column for column, kind in table.columns.items() if values.name_of(kind) == "DATE"]
                column = table.partition_column or next(iter(dates), None)
                where = f" where {column} = '{day}'" if column else ""
                (statement,) = offline.run(self.catalog, f"select * from `{table.name}`{where}")
                bills[node.name + ("" if column else " (all rows)")] = bill.of_statement(statement, self._sizer(days))
        return bills

    def _sizer(self, days: int) -> bill.Sizer:
        return history.sizer(days, self.first_whole, f"{warehouse.PROJECT}.{OUTPUT}")

    def _is_core(self, name: str) -> bool:
        node = self.nodes.get(name)
        if node is not None and node.resource_type == "test":
            return all(map(self._is_core, node.depends_on.nodes))
        return node is None or "ga4kit_core" in node.tags


def _belongs_to_tests(node_id: str) -> bool:
    """The on-run-end hook, whose statements name no node, records the tests' results."""
    return not node_id or node_id.startswith("test.")


def sample_shards(real_data: Path) -> list[Path]:
    """Monday to Thursday of one week of Google's public sample. They are close in size."""
    return [real_data / "ecommerce-sample" / f"events_202011{day:02}.parquet" for day in range(9, 13)]


def shop_shards(folder: Path) -> list[Path]:
    """Monday to Thursday of `ga4kit sample`'s shop, which has the logins and refunds that the public sample lacks."""
    write_sample(folder, days=40, sessions=3500, end_date=date(2026, 6, 30))
    return [folder / f"events_202606{day}.parquet" for day in range(22, 26)]


def take_readings(
    shards: list[Path], folder: Path, selection: tuple[str, ...] = (), only_new: bool = False
) -> Readings:
    """`shards` are four days in a row."""
    first, second, third, fourth = shards
    with warehouse.emulator(folder / "emulator") as emulator:
        project = BigQueryProject(folder / "project", emulator)
        project.vars["ga4kit_properties"] = [{"id": "1", **project.source(_EXPORT)}]
        newest = None

        def build(*arriving: Path) -> Run:
            nonlocal newest
            for newest in arriving:
                emulator.load(_EXPORT, newest)
            project.build(*selection)
            steps = emulator.new_steps()
            if errors := rules.type_errors(steps):
                raise ValueError("\n".join(errors))
            shard = emulator.catalog.tables[f"{emulator.dataset(_EXPORT)}.{newest.stem}"]
            first_built = history.day_of(first) - timedelta(history.THIN_DAYS)
            statements = [history.reaching_back(one, first_built) for one in rules.statements(steps)]
            return Run(statements, sum(shard.sizes[""].values()))

        build(*history.write_thin_days(first, folder), first, second)
        runs = {NEW: build(history.write_without_late_events(third, folder))}
        if not only_new:
            runs |= {UNCHANGED: build(), REEXPORTED: build(third, fourth)}
            paid = [one for one in runs[REEXPORTED].statements if not bill.deletes_whole_days(one)]
            runs[FREE_DELETE] = replace(runs[REEXPORTED], statements=paid)
        return Readings(runs, project.manifest.nodes, emulator.catalog, history.day_of(first))
