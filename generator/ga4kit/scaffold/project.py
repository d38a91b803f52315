"""Writes what a project lacks to run ga4kit, and nothing that it has."""

import re
from importlib import resources
from pathlib import Path
from typing import Any

import jinja2

from ga4kit.atomic_files import update_files
from ga4kit.config import CONFIG_FILE, load_settings
from ga4kit.errors import UserError
from ga4kit.generate import generate, starter_config
from ga4kit.generate.layout import Layout
from ga4kit.generate.lost_config import validate_config_not_lost
from ga4kit.project_file import ProjectFile
from ga4kit.scaffold import yaml_edit
from ga4kit.scaffold.gitignore import extend_gitignore
from ga4kit.scaffold.profiles import read_profile_outputs
from ga4kit.scaffold.sources import Source
from ga4kit.scaffold.vendoring import VENDORED, install_package
from ga4kit.temporary_directories import remove_abandoned_directories


def init_project(root: Path, source: Source | None, upgrade: bool = False) -> list[str]:
    """Return the names of what was written. With `upgrade`, the copy of the package is replaced by this version.

    Each step looks at its own file only, so a second run completes one that failed.
    """
    _, project = yaml_edit.read(root / "dbt_project.yml")
    if not project and (root / "dbt_project.yml").exists():
        raise UserError(f"{root / 'dbt_project.yml'} is empty. Restore it, or delete it to create a new project.")
    validate_existing_config(root)
    files = _add_vars(root, source) if project else _new_project(root, source)

    packages_file = "dependencies.yml" if "packages" in yaml_edit.read(root / "dependencies.yml")[1] else "packages.yml"
    listed = [
        entry for entry in yaml_edit.read(root / packages_file)[1].get("packages") or [] if "ga4kit" in str(entry)
    ]
    is_vendored = listed in ([], [{"local": VENDORED}])
    if upgrade and not is_vendored:
        raise UserError(
            f"--upgrade replaces {VENDORED}, but {packages_file} installs ga4kit from another source. "
            "Change its revision there, then run: dbt deps && ga4kit generate"
        )
    if not listed:
        files[packages_file] = yaml_edit.with_entries(root / packages_file, "packages", [{"local": VENDORED}])
    if not (root / CONFIG_FILE).exists():
        files[CONFIG_FILE] = starter_config()

    contents = {name: text.encode() for name, text in files.items()}
    if gitignore := extend_gitignore(root, project, read_profile_outputs(root)):
        contents[".gitignore"] = gitignore
    written = list(contents)
    install_path = str(project.get("packages-install-path", "dbt_packages"))
    for directory in (Path(VENDORED).parent, install_path):
        remove_abandoned_directories(root / directory)
    with update_files() as update:
        if is_vendored and install_package(update, root, install_path, upgrade):
            written.append(f"{VENDORED}/")
        # dbt_project.yml is last, since a directory that has it gets no profiles.yml.
        for name in sorted(contents, key=lambda name: name == "dbt_project.yml"):
            update.write_file(root / name, contents[name])
    if generate(root).written and not written:
        written.append("the generated files")
    return written


def validate_existing_config(root: Path) -> None:
    """Raise, before anything is written, if the directory's ga4kit.yml is invalid or was lost."""
    project = load_settings(root).project if (root / "dbt_project.yml").exists() else ProjectFile({})
    validate_config_not_lost(root, Layout(project))


def _new_project(root: Path, source: Source | None) -> dict[str, str]:
    name = "ga4_" + (re.sub(r"[^a-z0-9]+", "_", root.resolve().name.lower()).strip("_") or "project")
    source = _required(source)
    variables = yaml_edit.dump(_variables(source))
    files = {
        "dbt_project.yml": _render("dbt_project.yml", name=name, variables=variables),
        "profiles.yml": yaml_edit.dump({name: {"target": "default", "outputs": {"default": source.output}}}),
    }
    if (root / "profiles.yml").exists() and name not in yaml_edit.read(root / "profiles.yml")[1]:
        raise UserError(f"{root} has a profiles.yml but no dbt_project.yml. Choose an empty folder or a dbt project.")
    if (root / CONFIG_FILE).with_suffix(".yaml").exists() and not (root / CONFIG_FILE).exists():
        raise UserError(f"Rename ga4kit.yaml to {CONFIG_FILE}.")
    return {file: text for file, text in files.items() if not (root / file).exists()}


def _add_vars(root: Path, source: Source | None) -> dict[str, str]:
    project = ProjectFile.of(root)
    if project.get_var("ga4kit_properties") is not None:
        return {}
    name = project.vars_file_name
    return {name: yaml_edit.with_entries(root / name, "vars", _variables(_required(source)))}


def _required(source: Source | None) -> Source:
    if source is None:
        raise UserError("Say where the export is: --export FOLDER, or --project P --dataset analytics_N on BigQuery.")
    return source


def _variables(source: Source) -> dict[str, Any]:
    return {"ga4kit_properties": [source.property], **source.further_vars}


def _render(template: str, **values: str) -> str:
    text = resources.files(__package__).joinpath("templates", f"{template}.jinja").read_text(encoding="utf-8")
    return jinja2.Environment(keep_trailing_newline=True).from_string(text).render(values)
