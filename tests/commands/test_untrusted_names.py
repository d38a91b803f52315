"""Any visitor can send any event or parameter name, in any number."""

from types import SimpleNamespace

import pytest
import yaml

from ga4kit.config import load_settings
from ga4kit.discover import suggest_config
from ga4kit.monitoring import findings
from tests.commands.invocation import invoke_command, read_files

NAME = "a\x1b[2J\n  Loaded\x9b\u202e![X](//y)é"
ESCAPED_NAME = r"a\x1b[2J\n  Loaded\x9b\u202e![X](//y)é"


@pytest.fixture
def project(tmp_path):
    (tmp_path / "dbt_project.yml").write_text("name: shop")
    return tmp_path


def make_inventory_row(event_name, parameter, event_count=1, scope="event"):
    names = {"event_name": event_name, "scope": scope, "parameter": parameter}
    return names | {"types_seen": "string", "is_standard": False, "event_count": event_count}


def append_suggestions(project, config, rows):
    """Do as `ga4kit discover >> ga4kit.yml`, and return the appended text."""
    (project / "ga4kit.yml").write_text(config)
    text = suggest_config(load_settings(project), rows, [], config.encode())
    (project / "ga4kit.yml").write_text(config + text)
    return text


def test_findings_are_one_bounded_line_each():
    rows = [
        {"place": "", "problem": "stopped", "scope": "event", "parameter": name, "event_name": "(any)"}
        for name in (NAME, "b" * 10_000)
    ]
    dbt_project = SimpleNamespace(has_model=lambda name: name == "ga4_parameter_problems", query=lambda _: rows)
    assert findings(dbt_project) == [
        f"The parameter {ESCAPED_NAME} stopped arriving",
        f"The parameter {'b' * 136}...{'b' * 133} stopped arriving",
    ]


def test_discovered_names_survive_but_reach_no_file_raw(project):
    rows = [make_inventory_row(NAME, NAME), make_inventory_row(NAME, NAME, scope="user")]
    text = append_suggestions(project, "event_defaults: {valid_if: 'true'}", rows)
    (event,) = yaml.safe_load(text)["events"]
    assert (event["name"], event["params"][0]["name"]) == (NAME, NAME)

    invoke_command(project, "generate")
    files = {name: content.decode() for name, content in read_files(project).items()}
    assert [name for name, content in files.items() if set(content) & set("\x1b\x9b\u202e")] == []
    assert r"`a\x1b[2J\n Loaded\x9b\u202e![X]\(//y)é`" in files["ga4kit_docs/columns.md"]
    (schema_file,) = (name for name in files if name.startswith("models/") and name.endswith(".yml"))
    assert all(ESCAPED_NAME in model["description"] for model in yaml.safe_load(files[schema_file])["models"])


def test_error_messages_escape_names(project):
    (project / "ga4kit.yml").write_text(yaml.dump({NAME: 1}))
    assert f'unknown key "{ESCAPED_NAME}"' in invoke_command(project, "generate", exit_code=1)
    assert f"{ESCAPED_NAME.replace('//', '/')} does not" in invoke_command(
        project, "import", NAME, "--to", "a", exit_code=1
    )


def test_discover_keeps_the_most_frequent_names_within_the_size_limit(project):
    # 500 names need 50 kB and 250 need 25 kB, and the file has 30 kB left.
    rows = [make_inventory_row("login", f"{'p' * 90}_{number:04}", event_count=number) for number in range(600)]
    rows.append(make_inventory_row("e" * 2**20, "method", event_count=1000))
    text = append_suggestions(project, "#" * (2**20 - 30_000), rows)
    assert "limited to its 250 most frequent names" in text
    (event,) = load_settings(project).config.events
    assert [int(param.name[-4:]) for param in event.params] == list(range(350, 600))


def test_discover_avoids_the_name_of_an_errors_model(project):
    rows = [make_inventory_row(name, "a") for name in ("form", "form_errors")]
    append_suggestions(project, "event_defaults: {valid_if: 'true'}\n", rows)
    assert [model.name for model in load_settings(project).event_models] == [
        "ga4_event_form",
        "ga4_event_form_errors_2",
    ]
