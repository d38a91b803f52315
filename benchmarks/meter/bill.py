"""What BigQuery's on-demand pricing would bill for a statement. Every figure is modelled; none is read from BigQuery.

docs/performance.md lists the rules, and what is assumed where Google publishes none.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from math import ceil

from tests.bigquery.harness import pruning
from tests.bigquery.harness.catalog import Statement, Table
from tests.bigquery.harness.scans import Scan, scans

MIB = 2**20
MINIMUM = 10 * MIB
REWRITTEN = "(rows replaced)"
"""Stands in for a leaf's name, for the old size of the partitions that DML changes."""

Sizes = dict[str, dict[str, int]]
Sizer = Callable[[Table], Sizes]


@dataclass
class Bill:
    leaves: Counter = field(default_factory=Counter)
    """Bytes processed, by table and leaf."""
    billed: int = 0
    """Bytes after the minimum charges and rounding."""
    jobs: set[str] = field(default_factory=set)

    @property
    def processed(self) -> int:
        return self.leaves.total()

    def __add__(self, other: Bill) -> Bill:
        return Bill(self.leaves + other.leaves, self.billed + other.billed, self.jobs | other.jobs)


def measured(table: Table) -> Sizes:
    return table.sizes


def of_statement(statement: Statement, sizer: Sizer = measured) -> Bill:
    found = [] if _drops_partitions(statement) else scans(statement)
    # A leaf of a partition counts once, however often the statement reads it.
    cells = {}
    for scan in found:
        for partition, sizes in _partitions(scan, sizer):
            cells |= {(scan.table.name, partition, leaf): sizes.get(leaf, 0) for leaf in scan.leaves}
            if scan.is_target and _changes_rows(statement):
                cells[scan.table.name, partition, REWRITTEN] = sum(sizes.values())
    leaves, tables = Counter(), Counter({scan.table.name: 0 for scan in found if not scan.table.is_metadata})
    for (table, _, leaf), size in cells.items():
        leaves[table, leaf] += size
        tables[table] += size
    billed = sum(max(size, MINIMUM) for size in tables.values()) if tables.total() else 0
    billed += MINIMUM * len({scan.table.name for scan in found if ".INFORMATION_SCHEMA." in scan.table.name})
    return Bill(+leaves, ceil(billed / MIB) * MIB, {statement.job["job_id"]})


def by_node(statements: Iterable[Statement], sizer: Sizer = measured) -> dict[str, Bill]:
    bills = {}
    for statement in statements:
        bills[statement.node] = bills.get(statement.node, Bill()) + of_statement(statement, sizer)
    return bills


def total(bills: dict[str, Bill]) -> Bill:
    return sum(bills.values(), Bill())


def deletes_whole_days(statement: Statement) -> bool:
    if statement.tree.kind != "DeleteStmt":
        return False
    table, (scan, *others) = statement.tables[statement.target], scans(statement)
    return scan.leaves == {table.partition_column} and scan.days != pruning.ALL_DAYS and not others


def _partitions(scan: Scan, sizer: Sizer):
    for partition, sizes in sizer(scan.table).items():
        if pruning.holds(scan.days, date.fromisoformat(partition)) if partition else scan.days == pruning.ALL_DAYS:
            yield partition, sizes


def _drops_partitions(statement: Statement) -> bool:
    """Deleting whole partitions is free, but Google says that this might not hold for a clustered table."""
    return deletes_whole_days(statement) and not statement.tables[statement.target].cluster_columns


def _changes_rows(statement: Statement) -> bool:
    tree = statement.tree
    return tree.kind != "MergeStmt" or any(clause.action_type != "INSERT" for clause in tree.when_clause_list)
