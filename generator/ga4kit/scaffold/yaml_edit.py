"""Adds an entry to a user's YAML file as text, so that their comments and layout stay."""

import textwrap
from pathlib import Path
from typing import Any

import yaml

from ga4kit.errors import UserError


def dump(value: Any, flow: bool = False) -> str:
    return yaml.safe_dump(value, sort_keys=False, allow_unicode=True, default_flow_style=flow, width=1000)


def read(path: Path) -> tuple[str, dict[str, Any]]:
    """The file's text and content. A file that is not there is empty."""
    try:
        text = path.read_bytes().decode("utf-8-sig") if path.exists() else ""
        content = yaml.safe_load(text) or {}
    except (UnicodeDecodeError, yaml.YAMLError) as error:
        raise UserError(*f"{path} is not YAML in UTF-8: {error}".splitlines()) from error
    if not isinstance(content, dict):
        raise UserError(f"{path} must hold a mapping at its top.")
    return text, content


def with_entries(path: Path, key: str, entries: dict[str, Any] | list[Any]) -> str:
    """The file's text with `entries` at the start of its top-level `key`."""
    text, content = read(path)
    edited = _insert(text, key, entries)
    present: Any = content.get(key) or type(entries)()
    try:
        wanted = entries | present if isinstance(entries, dict) else entries + present
        if yaml.safe_load(edited) == content | {key: wanted}:
            return edited
    except TypeError, yaml.YAMLError:
        pass
    raise UserError(
        f"Cannot edit {path} safely. Add this to it yourself, then run again:", *dump({key: entries}).splitlines()
    )


def _insert(text: str, key: str, entries: dict[str, Any] | list[Any]) -> str:
    newline = "\r\n" if "\r\n" in text else "\n"
    document = yaml.compose(text)
    node = next((value for name, value in document.value if name.value == key), None) if document else None
    if node is None:
        gap = newline * (1 if text.endswith("\n") else 2) if text else ""
        return text + gap + dump({key: entries}).replace("\n", newline)

    start = node.start_mark.index
    if isinstance(node, yaml.CollectionNode) and node.flow_style:
        return text[: start + 1] + dump(entries, flow=True).strip()[1:-1] + ", " + text[start + 1 :]
    if isinstance(node, yaml.CollectionNode):
        block = textwrap.indent(dump(entries), " " * node.start_mark.column).replace("\n", newline)
        line_start = start - node.start_mark.column
        return text[:line_start] + block + text[line_start:]
    return f"{text[:start]} {dump(entries, flow=True).strip()}{text[node.end_mark.index :]}"
