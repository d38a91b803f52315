"""From ga4kit.yml to checked `Settings`, or to an error with file, line and cause."""

import re
from pathlib import Path

import pydantic
from pydantic_core import ErrorDetails

from ga4kit.config import document
from ga4kit.config.base import Location, Problem, unknown
from ga4kit.config.root import Config
from ga4kit.config.settings import Settings
from ga4kit.config.text_files import read_text
from ga4kit.errors import UserError
from ga4kit.project_file import ProjectFile

CONFIG_FILE = "ga4kit.yml"
_MAX_ERRORS_SHOWN = 10
_PLAIN_WORDS = {
    "missing": "this key is required.",
    "model_type": "this must be a mapping of keys to values.",
    "dict_type": "this must be a mapping of keys to values.",
    "list_type": "this must be a list, such as [a, b].",
    "string_type": "this must be a text.",
    "string_too_short": "this must not be empty.",
    "int_parsing": "this must be a whole number.",
    "float_parsing": "this must be a number.",
    "bool_parsing": "this must be true or false.",
}


def load_config(project_root: Path) -> Config:
    """The project's config, checked against the schema. With no file, every setting has its default."""
    return _validate(_read(project_root), project_root)


def load_settings(project_root: Path) -> Settings:
    """The same, with its names checked against the package's tables too."""
    project = ProjectFile.of(project_root)
    tree = _read(project_root)
    try:
        return Settings(_validate(tree, project_root), project)
    except Problem as problem:
        raise UserError(_describe(tree, problem.location, str(problem))) from None


def _read(project_root: Path) -> document.Node:
    path = project_root / CONFIG_FILE
    if not path.exists() and path.with_suffix(".yaml").exists():
        raise UserError(f"Rename {path.with_suffix('.yaml').name} to {CONFIG_FILE}.")
    try:
        return document.parse(read_text(path) if path.exists() else "")
    except Problem as problem:
        raise UserError(f"{CONFIG_FILE}: {problem}") from None
    except document.YamlProblem as problem:
        raise UserError(f"{CONFIG_FILE}:{problem.line}: {problem}") from None


def _validate(tree: document.Node, project_root: Path) -> Config:
    try:
        return Config.model_validate(tree.plain(), context={"root": project_root})
    except pydantic.ValidationError as invalid:
        lines = [_describe(tree, *_cause(error)) for error in invalid.errors()[:_MAX_ERRORS_SHOWN]]
        if invalid.error_count() > len(lines):
            lines.append(f"and {invalid.error_count() - len(lines)} more.")
        raise UserError(*lines) from None


def _cause(error: ErrorDetails) -> tuple[Location, str]:
    context = error.get("ctx", {})
    if error["type"] == "value_error":
        return error["loc"] + getattr(context["error"], "location", ()), str(context["error"])
    if error["type"] == "literal_error":
        return error["loc"], unknown("value", str(error["input"]), re.findall("'(.*?)'", context["expected"]))
    return error["loc"], _PLAIN_WORDS.get(error["type"], error["msg"].replace("Input", "this", 1) + ".")


def _describe(tree: document.Node, location: Location, cause: str) -> str:
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in location).removeprefix(".")
    return f"{CONFIG_FILE}:{tree.line_of(location)}: {path}{': ' if path else ''}{cause}"
