"""YAML as plain data with line numbers.

Every scalar stays text, so that `on`, `no`, `404` and `007` can be names; the config's types convert what should be a
number or a switch. A key with no value counts as left out.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from ga4kit.config.base import Location

MAX_DEPTH = 20
MAX_EXPANDED_SIZE = 4_000_000
_SIZE_OF_A_VALUE = 10
_NULLS = ("", "~", "null", "Null", "NULL")
_HINTS = {
    "\t": "Indent with spaces, not tabs.",
    "\xa0": "Here or on the line before is a no-break space; type a plain one.",
    "```": "Remove the ``` lines.",
    ": %": "Quote a text that starts with %.",
}


class YamlProblem(Exception):
    def __init__(self, message: str, line: int) -> None:
        super().__init__(message)
        self.line = line


@dataclass(slots=True)
class Node:
    content: str | list[Node] | dict[str, Node] | None
    line: int
    # With aliases expanded.
    size: int = _SIZE_OF_A_VALUE
    height: int = 0

    def plain(self) -> Any:
        if isinstance(self.content, dict):
            return {name: node.plain() for name, node in self.content.items() if node.content is not None}
        if isinstance(self.content, list):
            return [node.plain() for node in self.content]
        return self.content

    def line_of(self, location: Location) -> int:
        """The line of the deepest part of `location` that the file has."""
        node = self
        for step in location:
            if isinstance(node.content, dict) and step in node.content:
                node = node.content[str(step)]
            elif isinstance(node.content, list) and isinstance(step, int) and step < len(node.content):
                node = node.content[step]
        return node.line


def parse(text: str) -> Node:
    try:
        reader = _Reader(yaml.parse(text, yaml.CSafeLoader))
        documents = [node for node in reader.documents() if node.content is not None]
    except yaml.MarkedYAMLError as error:
        assert error.problem_mark
        begun = f" {error.context} from line {error.context_mark.line + 1}" if error.context_mark else ""
        line = error.problem_mark.line + 1
        near = "\n".join(text.split("\n")[max(line - 2, 0) : line])
        hints = "".join(f" {hint}" for sign, hint in _HINTS.items() if sign in near)
        raise YamlProblem(f"this is not valid YAML: {error.problem}{begun}.{hints}", line) from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise YamlProblem(f"this is not valid YAML: {error.reason}.", line) from None
    if len(documents) > 1:
        raise YamlProblem("a second YAML document starts here. Remove the --- above it.", documents[1].line)
    return documents[0] if documents else Node({}, 1)


class _Reader:
    """Builds nodes from the parser's events, so that a file past a limit is refused before the rest is read."""

    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        self._anchors: dict[str, Node] = {}

    def documents(self) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                yield self._node(event, 0)

    def _node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise YamlProblem(f"no anchor &{event.anchor} ends before this. Quote a text that starts with *.", line)
            anchored = self._anchors[event.anchor]
            _check_depth(depth + anchored.height, line)
            return Node(anchored.content, line, anchored.size, anchored.height)
        if event.tag:
            raise YamlProblem(f"the YAML tag {event.tag} is not supported. Quote a text that starts with !.", line)
        if isinstance(event, yaml.ScalarEvent):
            is_null = not event.style and event.value in _NULLS
            node = Node(None if is_null else event.value, line, _SIZE_OF_A_VALUE + len(event.value))
        else:
            node = self._collection(event, line, depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _collection(self, start: Any, line: int, depth: int) -> Node:
        _check_depth(depth, line)
        children, size = [], _SIZE_OF_A_VALUE
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(event, depth))
            size += children[-1].size
            if size > MAX_EXPANDED_SIZE:
                message = f"with its aliases expanded, the file passes the limit of {MAX_EXPANDED_SIZE:,} characters."
                raise YamlProblem(message, children[-1].line)
        content = _mapping(children) if isinstance(start, yaml.MappingStartEvent) else children
        return Node(content, line, size, 1 + max((child.height for child in children), default=0))


def _check_depth(depth: int, line: int) -> None:
    if depth > MAX_DEPTH:
        raise YamlProblem(f"this is nested deeper than the limit of {MAX_DEPTH} levels.", line)


def _mapping(children: list[Node]) -> dict[str, Node]:
    entries: dict[str, Node] = {}
    for name, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(name.content, str):
            raise YamlProblem("a key must be a text. Quote a value that starts with {.", name.line)
        if name.content in entries:
            first = entries[name.content].line
            raise YamlProblem(f'the key "{name.content}" is already on line {first}. Join the two.', name.line)
        entries[name.content] = Node(value.content, name.line, value.size, value.height)
    if merged := entries.pop("<<", None):
        for other in merged.content if isinstance(merged.content, list) else [merged]:
            if not isinstance(other.content, dict):
                raise YamlProblem("<< takes a mapping, or a list of them.", merged.line)
            entries = other.content | entries
    return entries
