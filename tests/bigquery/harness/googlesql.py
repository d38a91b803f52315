"""GoogleSQL's parser, analyzer and reference evaluator, set up as close to BigQuery as is known."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache

from zetasql.wasi._pb2.zetasql.local_service import local_service_pb2 as service
from zetasql.wasi._pb2.zetasql.proto import options_pb2
from zetasql.wasi._pb2.zetasql.public import options_pb2 as enums

from tests.bigquery.harness import values, wasm

# Google does not publish which language features BigQuery turns on. These are the ones that its reference describes.
_FEATURES = """
    ADDITIONAL_STRING_FUNCTIONS ALLOW_DASHES_IN_TABLE_NAME ALLOW_REGEXP_EXTRACT_OPTIONALS ALTER_TABLE_RENAME_COLUMN
    ALTER_COLUMN_SET_DATA_TYPE ALTER_VIEWS_ALTER_COLUMN_SET_OPTIONS ANALYTIC_FUNCTIONS BARE_ARRAY_ACCESS BIGNUMERIC_TYPE
    CIVIL_TIME CONCAT_MIXED_TYPES CREATE_TABLE_AS_SELECT_COLUMN_LIST CREATE_TABLE_CLUSTER_BY CREATE_TABLE_COPY
    CREATE_TABLE_FIELD_ANNOTATIONS CREATE_TABLE_NOT_NULL CREATE_TABLE_PARTITION_BY DATE_ARITHMETICS
    DATE_TIME_CONSTRUCTORS DECIMAL_ALIAS DML_UPDATE_WITH_JOIN EXTENDED_DATE_TIME_SIGNATURES FORMAT_IN_CAST
    GROUPING_BUILTIN GROUPING_SETS GROUP_BY_ALL GROUP_BY_ARRAY GROUP_BY_ROLLUP GROUP_BY_STRUCT HAVING_IN_AGGREGATE
    INTERVAL_TYPE IS_DISTINCT JSON_ARRAY_FUNCTIONS JSON_TYPE JSON_VALUE_EXTRACTION_FUNCTIONS LIKE_ANY_SOME_ALL
    LIMIT_IN_AGGREGATE NAMED_ARGUMENTS NULLS_FIRST_LAST_IN_ORDER_BY NULL_HANDLING_MODIFIER_IN_AGGREGATE
    NULL_HANDLING_MODIFIER_IN_ANALYTIC NUMERIC_TYPE OMIT_INSERT_COLUMN_LIST ORDER_BY_IN_AGGREGATE PARAMETERIZED_TYPES
    QUALIFY SAFE_FUNCTION_CALL SELECT_STAR_EXCEPT_REPLACE WEEK_WITH_WEEKDAY WITH_ON_SUBQUERY
"""
_LANGUAGE = options_pb2.LanguageOptionsProto(
    product_mode=enums.PRODUCT_EXTERNAL,
    reserved_keywords=["QUALIFY"],
    enabled_language_features=[f"FEATURE_{name}" for name in _FEATURES.split()],
)
_OPTIONS = options_pb2.AnalyzerOptionsProto(
    language_options=_LANGUAGE,
    default_timezone="UTC",
    prune_unused_columns=True,
    error_message_mode=enums.ERROR_MESSAGE_MULTI_LINE_WITH_CARET,
)
_INT64_ALIASES = ("int", "smallint", "integer", "bigint", "tinyint", "byteint")
# The hyphen in a project's id tells a table's path from a field's.
_QUOTED_PATH = re.compile(r"`\w+-[\w.-]+`(?:\.(?:`[\w.*-]+`|\w+))+")
_QUOTED_NAME = re.compile(r"`([\w-]+(?:\.[\w*-]+)+)`")

Columns = Mapping[str, values.Type]


class Node:
    """A node of a parse tree or a resolved tree, with inherited fields at hand. An unset child is None."""

    def __init__(self, message):
        while message.DESCRIPTOR.name.startswith("Any"):
            message = getattr(message, message.WhichOneof("node"))
        self.message = message
        self.kind = message.DESCRIPTOR.name.removeprefix("Resolved").removeprefix("AST").removesuffix("Proto")

    def __getattr__(self, name):
        owner = self.message
        while name not in owner.DESCRIPTOR.fields_by_name:
            owner = owner.parent
        field, value = owner.DESCRIPTOR.fields_by_name[name], getattr(owner, name)
        if field.enum_type and not field.is_repeated:
            return field.enum_type.values_by_number[value].name
        if not _is_node(field):
            return value
        if field.is_repeated:
            return [Node(child) for child in value]
        return Node(value) if owner.HasField(name) else None

    def children(self) -> Iterator[Node]:
        return _children(self.message)

    def walk(self) -> Iterator[Node]:
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending.extend(node.children())

    @property
    def function_name(self) -> str | None:
        return self.function.name.rpartition(":")[2] if self.kind.endswith("FunctionCall") else None

    def text(self, sql: str) -> str:
        """The part of `sql` that this node of a parse tree came from."""
        return sql.encode()[self.parse_location_range.start : self.parse_location_range.end].decode()


@cache
def _is_node(field) -> bool:
    name = field.message_type.name if field.message_type else ""
    return name.startswith(("Any", "Resolved", "AST")) and name not in {"ResolvedColumnProto", "ResolvedCollationProto"}


def _children(message) -> Iterator[Node]:
    for field, value in message.ListFields():
        if field.name == "parent":
            yield from _children(value)
        elif _is_node(field):
            yield from map(Node, value if field.is_repeated else [value])


def split(script: str) -> list[str]:
    """The statements of a job, with each table's path as one name: `p-1`.`d`.`t` becomes `p-1.d.t`."""
    script = _QUOTED_PATH.sub(lambda path: "`" + path[0].replace("`", "") + "`", script)
    request = service.ParseRequest(sql_statement=script, options=_LANGUAGE, allow_script=True)
    parsed = Node(wasm.call("Parse", request, service.ParseResponse).parsed_script)
    return [statement.text(script) for statement in parsed.statement_list_node.statement_list]


def parse(sql: str) -> Node:
    request = service.ParseRequest(sql_statement=sql, options=_LANGUAGE)
    return Node(wasm.call("Parse", request, service.ParseResponse).parsed_statement)


def table_names(sql: str) -> list[str]:
    return list(dict.fromkeys(_QUOTED_NAME.findall(sql)))


def analyze(sql: str, tables: Mapping[str, Columns]) -> Node:
    request = service.AnalyzeRequest(sql_statement=sql, options=_OPTIONS)
    _describe(request.simple_catalog, tables)
    return _analyze(request.SerializeToString())


@lru_cache(maxsize=512)
def _analyze(request: bytes) -> Node:
    response = wasm.call("Analyze", service.AnalyzeRequest.FromString(request), service.AnalyzeResponse)
    return Node(response.resolved_statement)


def evaluate(sql: str, tables: Mapping[str, Columns], rows: Mapping[str, list[values.Row]]) -> list[values.Row]:
    request = service.EvaluateQueryRequest(sql=sql, options=_OPTIONS)
    _describe(request.simple_catalog, tables)
    for name in tables:
        request.table_content[name].table_data.SetInParent()
        request.table_content[name].table_data.row.extend(rows[name])
    return list(wasm.call("EvaluateQuery", request, service.EvaluateQueryResponse).content.table_data.row)


def _describe(catalog, tables: Mapping[str, Columns]) -> None:
    catalog.name = "bigquery"
    catalog.builtin_function_options.language_options.CopyFrom(_LANGUAGE)
    for alias in _INT64_ALIASES:
        catalog.named_type.add(name=alias, type=values.scalar("INT64"))
    for name, columns in tables.items():
        table = catalog.table.add(name=name)
        for column, kind in columns.items():
            is_pseudo = column.startswith(("_PARTITION", "_TABLE_"))
            table.column.add(name=column, type=kind, is_pseudo_column=is_pseudo, is_writable_column=not is_pseudo)
