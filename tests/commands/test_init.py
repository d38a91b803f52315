import shutil

import duckdb
import pytest
import yaml
from click.testing import CliRunner

from ga4kit.cli import main
from tests.support.rows import page_view, write_export
from tests.support.shell import run, run_process

BIGQUERY = ["--project", "my-gcp", "--dataset", "analytics_123"]
PROPERTY = {"id": "123", "project": "my-gcp", "dataset": "analytics_123"}


def init(*args):
    return CliRunner().invoke(main, ["init", *map(str, args)])


def test_a_clone_of_a_new_project_builds_elsewhere(tmp_path):
    original = tmp_path / "my shop"
    write_export(original / "it's {{ data }}", [page_view("2024-03-01 10:00")])
    assert init(original, "--export", original / "it's {{ data }}").exit_code == 0
    run(original, "git", "init", "-q")
    run(original, "git", "add", ".")
    run(original, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "Start")
    run(tmp_path, "git", "clone", "-q", original, "clone")
    shutil.rmtree(original)

    run_process(tmp_path / "clone", "dbt", "deps")
    run(tmp_path / "clone", "dbt", "build", "--select", "+ga4_events")
    with duckdb.connect(str(tmp_path / "clone" / "ga4.duckdb")) as connection:
        assert connection.execute("select page_path from ga4_events").fetchall() == [("/",)]


def test_a_bigquery_project_names_its_export_and_location(tmp_path):
    assert init(tmp_path / "shop", *BIGQUERY, "--location", "EU", "--timezone", "Europe/Oslo").exit_code == 0
    project = yaml.safe_load((tmp_path / "shop" / "dbt_project.yml").read_text())
    output = yaml.safe_load((tmp_path / "shop" / "profiles.yml").read_text())[project["profile"]]["outputs"]["default"]
    assert project["vars"] == {"ga4kit_properties": [PROPERTY | {"timezone": "Europe/Oslo"}]}
    assert (output["type"], output["database"], output["location"]) == ("bigquery", "my-gcp", "EU")


@pytest.mark.parametrize(
    ("variables", "kept"),
    [
        ("", {}),
        ("vars:\n", {}),
        ("vars: {}\n", {}),
        ("vars: {own: 1}", {"own": 1}),
        ("vars:\r\n    # why\r\n    own: 1\r\n", {"own": 1}),
    ],
)
def test_an_existing_project_gains_what_it_lacks_and_keeps_its_text(tmp_path, variables, kept):
    (tmp_path / "dbt_project.yml").write_text(f"\ufeffname: mine  # a comment\n{variables}", newline="")
    (tmp_path / "packages.yml").write_text("packages:\n- package: dbt-labs/dbt_utils  # pinned\n  version: 1.3.0\n")
    assert init(tmp_path, *BIGQUERY).exit_code == 0

    project, packages = ((tmp_path / name).read_text() for name in ("dbt_project.yml", "packages.yml"))
    assert yaml.safe_load(project) == {"name": "mine", "vars": {"ga4kit_properties": [PROPERTY], **kept}}
    assert yaml.safe_load(packages)["packages"] == [
        {"local": "vendor/ga4kit"},
        {"package": "dbt-labs/dbt_utils", "version": "1.3.0"},
    ]
    assert "# a comment" in project
    assert "# pinned" in packages
    assert not (tmp_path / "profiles.yml").exists()


def test_a_second_init_overwrites_nothing_unless_it_upgrades(tmp_path):
    init(tmp_path, *BIGQUERY)
    edited = [tmp_path / "ga4kit.yml", tmp_path / "vendor/ga4kit/macros/data/defaults.sql"]
    for path in edited:
        path.write_text("# mine\n")
    assert "already has ga4kit" in init(tmp_path, "--project", "other", "--dataset", "analytics_9").output
    assert [path.read_text() == "# mine\n" for path in edited] == [True, True]
    assert init(tmp_path, "--upgrade").exit_code == 0
    assert [path.read_text() == "# mine\n" for path in edited] == [True, False]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ([], "Say where the export is"),
        (["--export", "nowhere"], "holds no shards"),
        (["--project", "p"], "both --project and --dataset"),
        (["--project", "p", "--dataset", "a`b"], "not a name that BigQuery allows"),
        ([*BIGQUERY, "--timezone", "Oslo"], "is no time zone"),
    ],
)
def test_bad_arguments_write_nothing(tmp_path, args, message):
    result = init(tmp_path / "shop", *args)
    assert (result.exit_code, message in result.output) == (1, True), result.output
    assert not (tmp_path / "shop").exists()
