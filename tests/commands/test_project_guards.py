"""Commands refuse to lose or ignore a project's settings, and keep visitors' data out of git."""

import subprocess

import pytest
import yaml

from ga4kit.generate import validate_generated_files
from ga4kit.project_file import ProjectFile
from tests.commands.invocation import BIGQUERY_OPTIONS, invoke_command, read_files

CONFIG = "pii: {redact: true}\nevents: [{name: login, valid_if: method is not null}]\n"
PROPERTIES = "ga4kit_properties: [{id: '123', project: my-gcp, dataset: analytics_123}]"
MACRO = "macros/ga4kit_config.sql"


@pytest.fixture
def project(tmp_path):
    """A generated project that installs the package from git, so `init` has nothing to copy."""
    (tmp_path / "dbt_project.yml").write_text(f"name: shop\nvars: {{{PROPERTIES}}}\n")
    (tmp_path / "packages.yml").write_text("packages: [{git: ga4kit.git}]")
    (tmp_path / "ga4kit.yml").write_text(CONFIG)
    invoke_command(tmp_path, "generate")
    return tmp_path


def assert_refused(directory, arguments, message):
    files_before = read_files(directory)
    assert message in invoke_command(directory, *arguments, exit_code=1)
    assert read_files(directory) == files_before


def list_ignored_paths(directory, paths):
    subprocess.run(["git", "init", "-q"], cwd=directory, check=True)
    return subprocess.run(["git", "check-ignore", *paths], cwd=directory, capture_output=True, text=True).stdout.split()


@pytest.mark.parametrize("content", [None, "", "\ufeff \r\n\n"])
def test_lost_config_is_refused_by_every_command(project, content):
    (project / ".ga4kit-demo").touch()
    (project / "ga4kit.yml").unlink()
    if content is not None:
        (project / "ga4kit.yml").write_text(content)
    message = f"ga4kit.yml is {'missing' if content is None else 'empty'}, but {MACRO}"
    for command in ("generate", "generate --check", "init .", "init . --upgrade", "demo .", "status", "discover"):
        assert_refused(project, command.split(), message)


def test_empty_mapping_resets_the_settings(project):
    (project / "ga4kit.yml").write_text("{}")
    invoke_command(project, "generate")
    assert "redact" not in (project / MACRO).read_text()
    (project / "ga4kit.yml").unlink()
    assert "up to date" in invoke_command(project, "generate")


def test_truncated_macro_is_rewritten_only_from_a_config(project):
    expected_macro = (project / MACRO).read_text()
    (project / MACRO).write_text("")
    invoke_command(project, "generate")
    assert (project / MACRO).read_text() == expected_macro
    (project / MACRO).write_text("")
    (project / "ga4kit.yml").unlink()
    assert_refused(project, ["generate"], "ga4kit.yml is missing")


@pytest.mark.parametrize(
    ("old", "new", "stale_path"),
    [("true", "false", MACRO), ("is not null", "is null", "models/ga4kit/ga4_event_login.sql")],
)
def test_config_edited_after_generate_is_refused(project, old, new, stale_path):
    (project / "ga4kit.yml").write_text(f"# A comment changes no setting.\n{CONFIG}")
    validate_generated_files(project)
    (project / "ga4kit.yml").write_text(CONFIG.replace(old, new))
    for command in ("status", "dashboard", "discover"):
        assert_refused(project, [command], f"{stale_path} is stale")


def test_config_that_was_never_generated_is_refused(tmp_path):
    (tmp_path / "dbt_project.yml").write_text("name: shop")
    (tmp_path / "ga4kit.yml").write_text(CONFIG)
    assert_refused(tmp_path, ["status"], "Run: ga4kit generate")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--timezone", "Europe/Oslo"], "Set `timezone: Europe/Oslo`"),
        ([*BIGQUERY_OPTIONS, "--timezone", "Europe/Oslo"], "Set `timezone: Europe/Oslo`"),
        (["--project", "my-gcp", "--dataset", "analytics_9"], '"dataset": "analytics_9"'),
        ([*BIGQUERY_OPTIONS, "--location", "EU"], "Set `location: EU`"),
        (["--location", "EU"], "--location needs"),
        (["--timezone", ""], "--timezone is empty"),
        (["--upgrade"], "packages.yml installs ga4kit from another source"),
    ],
)
def test_init_option_that_cannot_be_applied_is_refused(project, options, message):
    assert_refused(project, ["init", ".", *options], message)


def test_init_accepts_options_that_match_package_scoped_vars(project):
    project_file = f"name: shop\nvars: {{ga4kit: {{{PROPERTIES}}}}}\n"
    (project / "dbt_project.yml").write_text(project_file)
    invoke_command(project, "init", ".", *BIGQUERY_OPTIONS, "--timezone", "UTC")
    assert (project / "dbt_project.yml").read_text() == project_file


def test_init_adds_properties_to_an_existing_vars_file(project):
    (project / "dbt_project.yml").write_text("name: shop\n")
    (project / "vars.yml").write_text("vars: {own: 1}\n")
    invoke_command(project, "init", ".", *BIGQUERY_OPTIONS)
    assert (project / "dbt_project.yml").read_text() == "name: shop\n"
    assert yaml.safe_load((project / "vars.yml").read_text()) == {"vars": {"own": 1} | yaml.safe_load(PROPERTIES)}


def test_package_scoped_vars_override_global_ones(tmp_path):
    scoped = {"ga4kit_lineage": {"events": "scoped"}, "ga4kit_modules": {"reports": "false"}}
    variables = {"ga4kit_lineage": {"sessions": "global"}, "ga4kit": scoped}
    (tmp_path / "dbt_project.yml").write_text(yaml.dump({"vars": variables}))
    project_file = ProjectFile.of(tmp_path)
    assert (project_file.lineage, project_file.modules_off) == ({"events": "scoped"}, ["reports"])


def test_init_extends_the_gitignore_of_a_new_project(tmp_path):
    (tmp_path / ".gitignore").write_bytes(b"caf\xe9\r\n.env")
    invoke_command(tmp_path, "init", ".", *BIGQUERY_OPTIONS)
    private_paths = [".env", "ga4.duckdb", "ga4.duckdb.wal", "ga4.duckdb.tmp/a", "dashboard.html", "logs/dbt.log"]
    assert list_ignored_paths(tmp_path, [*private_paths, "ga4kit.yml", "models/logs/a.sql"]) == private_paths
    assert (tmp_path / ".gitignore").read_bytes().startswith(b"caf\xe9\r\n.env\r\n")


def test_init_ignores_the_database_and_logs_of_an_existing_project_once(project):
    (project / "dbt_project.yml").write_text(f"name: shop\nlog-path: var/log\nvars: {{{PROPERTIES}}}\n")
    (project / "profiles.yml").write_text("shop: {outputs: {dev: {type: duckdb, path: ./data/warehouse.db}}}")
    (project / ".gitignore").write_text("!dashboard.html\n")
    invoke_command(project, "init", ".")
    private_paths = ["data/warehouse.db", "data/warehouse.db.wal", "var/log/dbt.log", "target/run_results.json"]
    assert list_ignored_paths(project, [*private_paths, "dashboard.html"]) == private_paths
    assert "already has ga4kit" in invoke_command(project, "init", ".")
