"""The worked example and the manual agree with the schema, and with what dbt builds."""

import re
import shutil
import typing
from datetime import UTC, datetime, timedelta

import jsonschema
import pytest
import yaml

from ga4kit import package
from ga4kit.config import Config, load_config
from ga4kit.config.base import Section
from ga4kit.config.schema import json_schema
from ga4kit.generate import generate
from ga4kit.sample import write_sample
from tests.generator import settings_reference
from tests.support.project import Project

EXAMPLE = package.ROOT / "examples" / "shop"
WRITTEN = yaml.load((EXAMPLE / "ga4kit.yml").read_bytes(), yaml.BaseLoader)


def declared_key(section, name):
    """A key that sections inherit needs one use only."""
    owner = next(base for base in reversed(section.__mro__) if name in getattr(base, "model_fields", {}))
    return f"{owner.__name__}.{name}"


def schema_keys(annotation):
    if isinstance(annotation, type) and issubclass(annotation, Section):
        for name, field in annotation.model_fields.items():
            yield declared_key(annotation, name)
            yield from schema_keys(field.annotation)
    for inner in typing.get_args(annotation):
        yield from schema_keys(inner)


def used_keys(value, written):
    if isinstance(value, Section):
        written = {value.shorthand: written} if isinstance(written, str) else written
        for name, field in type(value).model_fields.items():
            if (field.alias or name) in written:
                yield declared_key(type(value), name)
                yield from used_keys(getattr(value, name), written[field.alias or name])
    elif isinstance(value, list):
        for pair in zip(value, written, strict=True):
            yield from used_keys(*pair)


def test_the_example_uses_every_key():
    assert set(schema_keys(Config)) - set(used_keys(load_config(EXAMPLE), WRITTEN)) == set()


def test_an_editor_finds_no_fault_in_the_example():
    jsonschema.validate(yaml.safe_load((EXAMPLE / "ga4kit.yml").read_bytes()), json_schema())


def test_the_settings_reference_is_current():
    page = settings_reference.PAGE.read_text(encoding="utf-8")
    assert page == settings_reference.current_page(), "Run: python -m tests.generator.settings_reference"


def test_the_reference_has_every_var_and_module():
    source = (package.ROOT / "macros" / "settings" / "vars.sql").read_text(encoding="utf-8")
    page = settings_reference.PAGE.read_text(encoding="utf-8")
    assert set(re.findall(r"(?m)^\| `(ga4kit_\w+)`", page)) == set(re.findall(r"'(ga4kit_\w+)'[,\]]", source))
    modules = re.findall(r"'(\w+)': (?:true|false|var)", source)
    assert "attribution" in modules
    assert [name for name in modules if f"`{name}`" not in page.partition(settings_reference.MARK)[0]] == []


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("example"))
    write_sample(project.export, days=3, sessions=150, end_date=datetime.now(UTC).date() - timedelta(1))
    shutil.copytree(EXAMPLE, project.root, dirs_exist_ok=True)
    project.write_project_file()
    generate(project.root)
    project.build()
    return project


def test_the_examples_models_account_for_the_exports_rows(shop):
    raw = f"""(
        select distinct event_timestamp, user_pseudo_id, batch_page_id, batch_ordering_id, batch_event_index
        from '{shop.export}/events_*.parquet' where event_name = 'page_view'
    )"""
    found = sum(shop.value(f"select count(*) from ga4_event_page_view{ending}") for ending in ("", "_errors"))
    assert found == shop.value(f"select count(*) from {raw}") > 0
    assert shop.value("select count(*) from main_merchandising.product_views where reviews > 0") > 0
    assert shop.value("select sum(sessions) from ga4_report_acquisition where team = 'Performance'") > 0


def test_the_columns_page_lists_the_built_columns(shop):
    page = (shop.root / "ga4kit_docs" / "columns.md").read_text(encoding="utf-8")
    for table in ("ga4_events", "ga4_sessions", "ga4_event_purchase"):
        section = page.partition(f"## {table}\n")[2].partition("\n## ")[0]
        listed = set(re.findall(r"(?m)^\| ([a-z_]+) \|", section))
        assert listed == set(shop.records(f"from {table} limit 1")[0])


def test_the_lineage_page_has_each_edge_that_dbt_knows(shop):
    page = (shop.root / "ga4kit_docs" / "lineage.md").read_text(encoding="utf-8")
    rows = [line.strip("| ").split(" | ") for line in page.splitlines() if line.startswith("| ")]
    listed = {(row[0], parent.strip(" |")) for row in rows for parent in "".join(row[5:6]).split(", ")}
    nodes = [node for node in shop.manifest.nodes.values() if node.resource_type == "model"]
    edges = {
        (node.name, parent.rpartition(".")[2])
        for node in nodes
        for parent in node.depends_on.nodes
        if parent.startswith("model.")
    }
    assert edges - listed == set()
