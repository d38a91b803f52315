"""The package inside somebody's own project, under dbt's other commands."""

import json
import os
import shutil

import pytest
import yaml

from ga4kit import package
from tests.promises import faults
from tests.support.project import Project
from tests.support.rows import page_view, purchase, write_export
from tests.support.shell import run

ROWS = [page_view("2024-03-01 10:00"), purchase("2024-03-01 10:01", "t1", 10.0)]
SCHEMA_MACRO = "{% macro generate_schema_name(custom, node) %}{{ target.name }}_{{ custom or 'own' }}{% endmacro %}"


class TwoTargets(Project):
    persists_docs = True

    def __init__(self, root):
        super().__init__(root, ROWS)
        outputs = {"prod": self.profile(), "dev": self.profile()}
        self.write("profiles.yml", yaml.dump({"shop": {"target": "prod", "outputs": outputs}}))
        self.write("macros/generate_schema_name.sql", SCHEMA_MACRO)
        self.write("models/revenue.sql", "select sum(revenue_usd) as usd from {{ ref('ga4kit', 'ga4_transactions') }}")
        self.models_config = {"ga4kit": {"+schema": "ga4"}}


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    """Installed by `dbt deps` from a git repository of the package, and built with deprecations as errors."""
    project = TwoTargets(tmp_path_factory.mktemp("existing"))
    repository = project.root / "repository"
    shutil.copytree(project.root / "dbt_packages" / "ga4kit", repository)
    shutil.rmtree(project.root / "dbt_packages")
    run(repository, "git", "init", "-q")
    run(repository, "git", "add", ".")
    run(repository, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "Package")
    run(repository, "git", "tag", package.version())
    project.write(
        "packages.yml", yaml.dump({"packages": [{"git": repository.as_uri(), "revision": package.version()}]})
    )
    project.write_project_file()
    run(project.root, "dbt", "deps")
    run(project.root, "dbt", "build", "--warn-error-options", "{error: [Deprecations]}")
    return project


def test_it_builds_into_the_users_schemas_and_adds_no_sample_data(shop):
    assert shop.value("select usd from prod_own.revenue") == 10
    tables = shop.query("select table_schema, table_name from information_schema.tables where table_name != 'revenue'")
    assert {schema for schema, _ in tables} == {"prod_ga4"}
    assert [name for _, name in tables if "sample" in name] == []


def test_descriptions_reach_the_warehouse(shop):
    comment = shop.value("select comment from duckdb_views() where view_name = 'ga4_sessions'")
    assert comment.startswith("One row per session")
    undescribed = (
        "select table_name, column_name from duckdb_columns() where comment is null"
        " and table_name in ('ga4_events', 'ga4_sessions', 'ga4_transactions', 'ga4_transaction_items', 'ga4_refunds')"
    )
    assert shop.query(undescribed) == []


def test_docs_show_the_export_as_the_source_and_compiled_sql_runs(shop):
    run(shop.root, "dbt", "docs", "generate")
    manifest = json.loads((shop.root / "target" / "manifest.json").read_text())
    assert manifest["parent_map"]["model.ga4kit.ga4_stored_events"] == ["source.ga4kit.ga4.events"]
    compiled = manifest["nodes"]["model.ga4kit.ga4_transactions"]["compiled_code"]
    assert shop.query(f"select transaction_id from ({compiled})") == [("t1",)]


def test_freshness_follows_the_shards(shop):
    (shard,) = shop.export.glob("*20240301*")
    assert shop.succeed("source", "freshness").result[0].status == "pass"
    os.utime(shard, (0, 1_700_000_000))
    assert shop.succeed("source", "freshness").result[0].status == "warn"


def test_empty_leaves_the_rows(shop):
    shop.build("--empty", "--select", "package:ga4kit")
    assert shop.query("select event_count from prod_ga4.ga4_sessions") == [(2,)]


def test_a_deferred_build_reads_production(shop):
    run(shop.root, "dbt", "parse", "--target-path", "state")
    run(shop.root, "dbt", "build", "--select", "ga4_order_events", "--target", "dev", "--defer", "--state", "state")
    assert shop.query("select transaction_id from dev_ga4.ga4_order_events") == [("t1",)]


def test_retry_finishes_a_failed_build(shop):
    def fail_orders(sql):
        if "insert into" in sql and "ga4_order_events" in sql:
            raise RuntimeError("planted fault")

    write_export(shop.export, [purchase("2024-03-02 10:00", "t2", 5.0)])
    with faults.before_each_statement(fail_orders):
        shop.fail("build", "--select", "+revenue", "--write-json")
    run(shop.root, "dbt", "retry")
    assert shop.value("select usd from prod_own.revenue") == 15
