"""Statements against tables that exist only as DDL, for tests that need no emulator."""

from dataclasses import replace

from tests.bigquery.harness.catalog import Catalog, Statement


def run(catalog: Catalog, script: str) -> list[Statement]:
    return list(
        catalog.replay({"kind": "query", "job_id": "job", "sql": script, "error": None, "sizes_after_writes": []})
    )


def catalog_of(ddl: str, **sizes: dict) -> Catalog:
    """Each keyword gives the sizes of the table `p.d.<keyword>`."""
    catalog = Catalog()
    assert [statement.error for statement in run(catalog, ddl) if statement.error] == []
    for name, partitions in sizes.items():
        catalog.tables[f"p.d.{name}"] = replace(catalog.tables[f"p.d.{name}"], sizes=partitions)
    return catalog
