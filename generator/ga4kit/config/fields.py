"""The ways to name a value of an event. Each is normalized to {kind, name, type, column}, for `ga4kit.field`."""

import re
import unicodedata
from typing import Annotated, Any, ClassVar, Literal, Self

import pydantic

from ga4kit.config.base import Problem, Section, Sql, Text, key, required
from ga4kit.escaping import escape_control_characters

MAX_COLUMN_LENGTH = 200
_SIGNS_IN_COLUMNS = "_-&%=+:'<>#| "
_TEXT_BY_DEFAULT = {
    "param": "parameter",
    "user_property": "user property",
    "query_param": "query parameter",
    "item_param": "item parameter",
}
_KINDS = _TEXT_BY_DEFAULT | {"column": "column", "item_column": "item's", "sql": "value of"}


def _fits_column(character: str) -> bool:
    return character in _SIGNS_IN_COLUMNS or unicodedata.category(character)[0] in "LMN"


def _check_column(name: str) -> str:
    if not all(map(_fits_column, name)) or name != name.strip() or len(name) > MAX_COLUMN_LENGTH:
        raise Problem(
            f'BigQuery refuses the column name "{name}". Use up to {MAX_COLUMN_LENGTH} letters, digits and underscores.'
        )
    if name.startswith("_"):
        raise Problem(f'the column name "{name}" starts with an underscore, which ga4kit keeps for its own.')
    return name


def column_for(name: str) -> str:
    """The name itself, with an underscore for what BigQuery does not allow in a column's."""
    fitted = "".join(character if _fits_column(character) else "\0" for character in name)
    return re.sub(" *\0[\0 ]*", "_", fitted.strip("\0 ")).lstrip("_ ")[:MAX_COLUMN_LENGTH]


ColumnName = Annotated[Text, pydantic.AfterValidator(_check_column)]


class Value(Section):
    shorthand = "name"

    type: Literal["string", "int", "float", "bool"] | None = key(
        "A value that does not convert is NULL. A parameter is a `string` unless told; a column keeps its type."
    )
    column: ColumnName | None = key("The name of the resulting column. By default, the field's own.")
    description: Text | None = key("What the column holds.", exclude=True)

    def origin(self) -> tuple[str, str]:
        """The kind and the name of what is read."""
        raise NotImplementedError

    @property
    def column_name(self) -> str:
        assert self.column
        return self.column

    def spec(self) -> dict[str, str]:
        """What `ga4kit.field` needs to read the value."""
        kind, name = self.origin()
        type_ = self.type or ("string" if kind in _TEXT_BY_DEFAULT else None)
        return ({"kind": kind, "name": name} if kind else {}) | ({"type": type_} if type_ else {})

    def described(self) -> str:
        kind, name = self.origin()
        shown_name = " ".join(name.split()) if kind == "sql" else name
        return self.description or f"The {_KINDS[kind]} `{escape_control_characters(shown_name)}`."

    def default_column(self) -> str | None:
        kind, name = self.origin()
        return None if kind == "sql" else column_for(name)

    @pydantic.model_validator(mode="after")
    def _name_column(self) -> Self:
        default = self.default_column()
        self.column = self.column or default
        if not self.column:
            raise Problem("this needs a name for its column. Add the key `column`.")
        return self

    @pydantic.model_serializer(mode="wrap")
    def _normalize(self, serialize: pydantic.SerializerFunctionWrapHandler) -> dict[str, Any]:
        return self.spec() | {label: value for label, value in serialize(self).items() if label not in _ORIGINS}


class NamedField(Value):
    """An entry of a list that says what kind of field it holds."""

    kind: ClassVar[str]
    name: Text = required("Its name in the export. A bare text stands for this key.")

    def origin(self) -> tuple[str, str]:
        return self.kind, self.name


class Param(NamedField):
    kind = "param"


class UserProperty(NamedField):
    kind = "user_property"


class QueryParam(NamedField):
    kind = "query_param"


class ItemParam(NamedField):
    kind = "item_param"


class ItemColumn(NamedField):
    kind = "item_column"


_ORIGINS = {"name": "column"} | {kind: kind for kind in ("param", "user_property", "query_param", "sql")}


class Field(Value):
    """Any value of an event. Subclasses may add keys, which stay in the normalized form."""

    name: Text | None = key("A column of `ga4_events`, with dots for nested ones. A bare text stands for this key.")
    param: Text | None = key("An event parameter.")
    user_property: Text | None = key("A user property.")
    query_param: Text | None = key("A query parameter of the page's URL, decoded.")
    sql: Sql | None = key("An expression over the columns of `ga4_events`. It needs a `column`.")

    def origins(self) -> list[tuple[str, str]]:
        return [(kind, getattr(self, label)) for label, kind in _ORIGINS.items() if getattr(self, label)]

    def origin(self) -> tuple[str, str]:
        if len(self.origins()) != 1:
            raise Problem(f"a field takes exactly one of the keys {', '.join(_ORIGINS)}.")
        return self.origins()[0]
