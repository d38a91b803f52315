"""The JSON Schema of ga4kit.yml, from which editors complete and the settings reference is made."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from ga4kit import package
from ga4kit.config.root import Config

SCHEMA_FILE = "ga4kit.schema.json"


class _WithoutNulls(GenerateJsonSchema):
    """None only stands for a key that is left out."""

    def nullable_schema(self, schema: Any) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        return value


def json_schema() -> dict[str, Any]:
    schema = Config.model_json_schema(schema_generator=_WithoutNulls)
    for definition in schema["$defs"].values():
        # A class's docstring is for contributors.
        definition.pop("description", None)
    _add_defaults(schema, package.data("defaults"), schema["$defs"])
    return {"$schema": _WithoutNulls.schema_dialect} | schema | {"title": "ga4kit.yml", "type": ["object", "null"]}


def _add_defaults(section: dict[str, Any], defaults: dict[str, Any], definitions: dict[str, Any]) -> None:
    for name, entry in section.get("properties", {}).items():
        default = defaults.get(name)
        if "$ref" in entry and isinstance(default, dict):
            _add_defaults(definitions[entry["$ref"].rpartition("/")[2]], default, definitions)
        elif default not in (None, [], {}):
            entry["default"] = default
