"""What every section is made of.

A section is a `Section` whose keys are declared as `name: type | None = key("What it does.")`. It holds no default
values: those are in macros/data/defaults.sql. Every YAML scalar arrives as text, and its declared type converts it.
"""

import difflib
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar

import pydantic
from pydantic.json_schema import JsonSchemaValue

Location = tuple[str | int, ...]

# An editor reads the name 404 as a number, and should not mark it.
Text = Annotated[str, pydantic.StringConstraints(min_length=1), pydantic.WithJsonSchema({"type": ["string", "number"]})]
Sql = Annotated[
    str,
    pydantic.StringConstraints(min_length=1, strip_whitespace=True),
    pydantic.WithJsonSchema({"type": ["string", "number", "boolean"], "format": "sql"}),
]
# The bounds keep an amount times or divided by a rate within FLOAT64.
UsdRate = Annotated[float, pydantic.Field(ge=1e-9, le=1e9)]


class Problem(ValueError):
    """A fault in the config. `location` leads to it from the section that raises it."""

    def __init__(self, message: str, *location: str | int) -> None:
        super().__init__(message)
        self.location = location


def key(description: str, **constraints: Any) -> Any:
    """An optional key. `constraints` are pydantic's, such as `ge=0`."""
    return pydantic.Field(default=None, description=description, **constraints)


def required(description: str, **constraints: Any) -> Any:
    return pydantic.Field(description=description, **constraints)


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Say that a name is not among the known ones, and which was probably meant."""
    names = {option.lower(): option for option in known}
    nearest = difflib.get_close_matches(name[:100].lower(), names, n=1, cutoff=0.6 if len(names) <= 30 else 0)
    return f'unknown {what} "{name}". ' + (
        f'Did you mean "{names[nearest[0]]}"?' if nearest else f"Use one of: {', '.join(names.values())}."
    )


class Section(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(extra="forbid", defer_build=True, allow_inf_nan=False)

    # The key that a bare text stands for, as `page_title` does for `{name: page_title}`.
    shorthand: ClassVar[str | None] = None

    @pydantic.model_validator(mode="before")
    @classmethod
    def _read_keys(cls, given: Any) -> Any:
        if isinstance(given, str) and cls.shorthand:
            return {cls.shorthand: given}
        if isinstance(given, dict):
            known = [field.alias or name for name, field in cls.model_fields.items()]
            for name in given:
                if name not in known:
                    raise Problem(unknown("key", name, known), name)
        return given

    @classmethod
    def __get_pydantic_json_schema__(cls, core_schema: Any, handler: pydantic.GetJsonSchemaHandler) -> JsonSchemaValue:
        schema = handler(core_schema)
        if cls.shorthand:
            handler.resolve_ref_schema(schema)["type"] = ["object", "string", "number"]
        return schema

    def normalized(self) -> dict[str, Any]:
        """The keys that the user set, in the form that the package's macros read."""
        return self.model_dump(mode="json", by_alias=True, exclude_unset=True, exclude_none=True)
