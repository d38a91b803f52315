"""Renders the files of templates/. Their own tags are `<< >>` and `<% %>`, so that dbt's pass through."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

import jinja2

from ga4kit.escaping import escape_control_characters
from ga4kit.package_models import models

_WIDTH = 100
# dbt finds the ends of macros with a scanner of its own, which these would mislead even inside a string.
_JINJA_TAG = re.compile(r"\{(?=[{%#])|(?<=[%#}])\}")
_JINJA_IN_YAML = re.compile(r"[{}]|^\s*\w+\s*\(")


def _quote_value(value: Any) -> str:
    """A scalar as both Jinja and YAML read it."""
    return escape_control_characters(json.dumps(value, ensure_ascii=False))


def _jinja_literal(value: Any, indent: str = "") -> str:
    """Plain data as a Jinja expression, on one line where it fits."""
    if isinstance(value, str):
        return _JINJA_TAG.sub(lambda brace: f"\\x{ord(brace[0]):x}", _quote_value(value))
    inner = indent + "    "
    if isinstance(value, dict):
        ends, parts = "{}", [f"{_jinja_literal(name)}: {_jinja_literal(entry, inner)}" for name, entry in value.items()]
    elif isinstance(value, list | tuple):
        ends, parts = "[]", [_jinja_literal(entry, inner) for entry in value]
    else:
        return "none" if value is None else json.dumps(value)
    line = ", ".join(parts)
    if len(line) > _WIDTH or "\n" in line or (line.endswith("}") and ends == "{}"):
        line = "".join(f"\n{inner}{part}," for part in parts) + f"\n{indent}"
    return ends[0] + line + ends[1]


@cache
def _bare_names() -> frozenset[str]:
    """Column names that neither engine reserves. Others are quoted."""
    return frozenset(["date", *models()["ga4_events"].columns])


def _sql_name(name: str) -> str:
    return name if name in _bare_names() else f"{{{{ ga4kit.quote({_jinja_literal(name)}) }}}}"


def _sql_text(text: str) -> str:
    return f"'{text}'" if re.fullmatch(r"\w+", text) else f"{{{{ ga4kit.literal({_jinja_literal(text)}) }}}}"


def _verbatim(text: str) -> str:
    return f"{{{{ {_jinja_literal(text)} }}}}"


def _sql_condition(sql: str) -> str:
    """In brackets, of which a trailing comment must not swallow the last."""
    ending = "\n    )" if "--" in sql or "#" in sql else ")"
    return "(" + (_verbatim(sql) if "{" in sql or "\r" in sql else sql) + ending


def _yaml_value(value: Any) -> str:
    """For dbt's property files. dbt renders their texts as Jinja, and takes an argument like `ref(...)` for a call."""
    if isinstance(value, list):
        return f"[{', '.join(map(_yaml_value, value))}]"
    if isinstance(value, str) and _JINJA_IN_YAML.search(value):
        value = _verbatim(value)
    return _quote_value(value)


def _markdown_cell(text: str) -> str:
    """One line with no HTML, link or image."""
    line = escape_control_characters(" ".join(text.split()))
    return line.replace("|", "\\|").replace("<", "&lt;").replace("](", "]\\(")


_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    block_start_string="<%",
    block_end_string="%>",
    variable_start_string="<<",
    variable_end_string=">>",
    comment_start_string="<#",
    comment_end_string="#>",
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    undefined=jinja2.StrictUndefined,
    auto_reload=False,
)
_TEMPLATES.filters |= {
    "jinja": _jinja_literal,
    "sql_name": _sql_name,
    "sql_text": _sql_text,
    "sql_condition": _sql_condition,
    "yaml": _yaml_value,
    "printable": escape_control_characters,
    "cell": _markdown_cell,
}


def render(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(f"{template}.jinja").render(values, bare_names=_bare_names())
