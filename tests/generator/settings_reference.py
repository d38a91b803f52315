"""The key tables of docs/settings.md, made from the schema. Running this module rewrites them."""

import json

from ga4kit import package
from ga4kit.config.schema import json_schema

PAGE = package.ROOT / "docs" / "settings.md"
MARK = "<!-- The rest of this page is made from the schema: python -m tests.generator.settings_reference -->\n"
_TYPES = {
    "string": "text",
    "array": "one or more texts",
    "integer": "whole number",
    "number": "number",
    "boolean": "true or false",
}
_SHARED_TITLES = {"params[]": "named-field", "sessions.key": "field", "event_defaults.checks.validity": "check"}


class _Reference:
    """Sections with the same keys share one table, and one that has all of another's lists only its own."""

    def __init__(self):
        schema = json_schema()
        self._definitions = schema["$defs"]
        self._sections = {}
        self._collect(schema, "")

    def _resolve(self, entry):
        return self._definitions[entry["$ref"].rpartition("/")[2]]

    @staticmethod
    def _keys(section):
        return frozenset((name, entry["description"]) for name, entry in section["properties"].items())

    def _collect(self, entry, path):
        entry = self._resolve(entry) if "$ref" in entry else entry
        if "items" in entry:
            self._collect(entry["items"], f"{path}[]")
        elif "properties" in entry and self._keys(entry) not in self._sections:
            self._sections[self._keys(entry)] = (_SHARED_TITLES.get(path, path), entry)
            # Keys that sections share are found first under `event_defaults`, where their defaults are.
            for name in sorted(entry["properties"], key=lambda name: name == "events"):
                self._collect(entry["properties"][name], f"{path}.{name}".removeprefix("."))

    def _link(self, keys):
        path, _ = self._sections[keys]
        return f"[{path}](#{''.join(sign for sign in path if sign not in '.[]')})"

    def _type(self, entry):
        if "$ref" in entry:
            return self._link(self._keys(self._resolve(entry)))
        if "anyOf" in entry:
            return ", or ".join(dict.fromkeys(map(self._type, entry["anyOf"])))
        if "enum" in entry:
            return ", ".join(f"`{value}`" for value in entry["enum"])
        if entry["type"] == "array":
            return f"list of {self._type(entry['items'])}"
        if entry["type"] == "object":
            (values,) = entry.get("patternProperties", {}).values() or [entry["additionalProperties"]]
            return f"mapping to {self._type(values)}"
        if entry.get("format") == "sql":
            return "SQL"
        return _TYPES[entry["type"] if isinstance(entry["type"], str) else entry["type"][0]]

    def lines(self):
        for keys, (path, section) in self._sections.items():
            yield f"\n### {path or 'Top level'}\n"
            inherited = max((other for other in self._sections if other < keys and len(other) > 3), key=len, default=())
            if inherited:
                yield f"All keys of {self._link(inherited)}, and:\n"
            yield "| Key | Value | Default | Meaning |\n|---|---|---|---|"
            for name, entry in section["properties"].items():
                if (name, entry["description"]) not in inherited:
                    default = f"`{json.dumps(entry['default']).replace(chr(34), '')}`" if "default" in entry else ""
                    default = "required" if name in section.get("required", []) else default
                    yield f"| `{name}` | {self._type(entry)} | {default} | {entry['description']} |"


def current_page():
    return PAGE.read_text(encoding="utf-8").partition(MARK)[0] + MARK + "\n".join(_Reference().lines()) + "\n"


if __name__ == "__main__":
    PAGE.write_text(current_page(), encoding="utf-8")
