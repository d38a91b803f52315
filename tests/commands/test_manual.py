"""The manual's links lead somewhere, and its commands, settings and queries run as they stand."""

import re
import shlex
import shutil
from datetime import date
from functools import reduce

import duckdb
import pytest
import yaml

from ga4kit import package
from ga4kit.generate import generate
from ga4kit.sample import ADS_CUSTOMER_ID, ADS_FOLDER, write_sample
from tests.support.project import Project
from tests.support.shell import run

PAGES = [package.ROOT / "README.md", *sorted((package.ROOT / "docs").glob("*.md"))]
DBT_KEYS = {"vars", "models", "query-comment", "packages"}


def blocks(language):
    return [
        pytest.param(block, id=f"{page.stem}-{number}")
        for page in PAGES
        for number, block in enumerate(re.findall(rf"(?s)```{language}\n(.*?)```", page.read_text(encoding="utf-8")))
    ]


def yaml_files():
    """Each file's text by the tool that reads it. A block may show several, each under its name."""
    files = {"ga4kit": [], "dbt": [], "github": []}
    for block in blocks("yaml"):
        for text in filter(None, re.split(r"(?m)^# \w+\.yml\n", block.values[0])):
            keys = set(yaml.safe_load(text))
            files["dbt" if keys <= DBT_KEYS else "github" if "jobs" in keys else "ga4kit"].append(text)
    return files


def project_setting(*keys):
    """What all pages together set under these keys of dbt_project.yml."""
    merged = {}
    for text in yaml_files()["dbt"]:
        merged |= reduce(lambda mapping, key: mapping.get(key, {}), keys, yaml.safe_load(text))
    return merged


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    listed = re.findall(r"\| \[[^]]*\]\(docs/([\w-]+\.md)\)", PAGES[0].read_text(encoding="utf-8"))
    assert sorted(listed) == sorted(page.name for page in PAGES[1:])


@pytest.mark.parametrize("config", yaml_files()["ga4kit"], ids=lambda text: text.partition(":")[0])
def test_a_config_generates(tmp_path, config):
    variables = {"ga4kit_anomaly_models": project_setting("vars")["ga4kit_anomaly_models"]}
    (tmp_path / "dbt_project.yml").write_text(yaml.dump({"name": "shop", "vars": variables}))
    (tmp_path / "ga4kit.yml").write_text(config, encoding="utf-8")
    generate(tmp_path)
    assert list((tmp_path / "macros").rglob("*.sql"))


def test_the_vars_and_table_options_parse(tmp_path):
    project = Project(tmp_path, **project_setting("vars"))
    project.vars["ga4kit_modules"] = {}
    project.models_config = {"ga4kit": project_setting("models", "ga4kit")}
    for name in ("crm_leads", *project.vars["ga4kit_lineage"].values()):
        project.write(f"models/{name}.sql", "select 1 as n")
    project.succeed("parse")
    assert "WARNING" not in project.log


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("manual"))
    write_sample(project.export, days=23, sessions=60, end_date=date(2026, 3, 9))
    transfer = {"customer_id": str(ADS_CUSTOMER_ID), "path": str(project.export / ADS_FOLDER)}
    project.vars["ga4kit_google_ads"] = [transfer]
    project.write("ga4kit.yml", "events: [purchase]")
    project.write_project_file()
    generate(project.root)
    project.succeed("run")

    (project.root / "downloads").mkdir()
    shutil.copy(project.export / "events_20260301.parquet", project.root / "downloads")
    duckdb.sql(f"copy (from '{project.export}/events_20260302.parquet') to '{project.root}/last-week.json'")
    return project


# The cost tables need BigQuery's job metadata, which the sample lacks.
@pytest.mark.parametrize("query", [block for block in blocks("sql") if not re.search("{{|ga4_cost", block.values[0])])
def test_a_query_finds_rows(shop, query):
    assert shop.query(query)


@pytest.mark.parametrize(
    "script", [block for block in blocks("sh") if re.search("(?m)^(dbt|ga4kit) ", block.values[0])]
)
def test_commands_succeed(shop, script):
    for program, *args in (shlex.split(line, comments=True) for line in script.splitlines() if line):
        if program == "dbt":
            shop.succeed(*args)
        elif program == "ga4kit":
            run(shop.root, program, *args)
