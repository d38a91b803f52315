"""The columns of BigQuery's metadata tables, as far as dbt and the package read them."""

from functools import cache

from tests.bigquery.harness import googlesql

_TABLE = "table_catalog string, table_schema string, table_name string"
_JOBS = """
    creation_time timestamp, project_id string, project_number int64, user_email string, job_id string,
    job_type string, statement_type string, priority string, start_time timestamp, end_time timestamp, query string,
    state string, reservation_id string, total_bytes_processed int64, total_slot_ms int64,
    error_result struct<reason string, location string, debug_info string, message string>, cache_hit bool,
    destination_table struct<project_id string, dataset_id string, table_id string>,
    referenced_tables array<struct<project_id string, dataset_id string, table_id string>>,
    labels array<struct<key string, value string>>, total_bytes_billed int64, transaction_id string,
    parent_job_id string, total_modified_partitions int64, edition string
"""
_STORAGE_USAGE = ", ".join(
    f"billable_{age}_{kind}_usage int64" for age in ("total", "active", "long_term") for kind in ("logical", "physical")
)
_COLUMNS = {
    "__TABLES__": """project_id string, dataset_id string, table_id string, creation_time int64,
        last_modified_time int64, row_count int64, size_bytes int64, type int64""",
    "INFORMATION_SCHEMA.TABLES": f"{_TABLE}, table_type string, creation_time timestamp, ddl string",
    "INFORMATION_SCHEMA.PARTITIONS": f"""{_TABLE}, partition_id string, total_rows int64, total_logical_bytes int64,
        total_billable_bytes int64, last_modified_time timestamp, storage_tier string""",
    "INFORMATION_SCHEMA.TABLE_STORAGE_USAGE_TIMELINE": f"""usage_date date, project_id string, {_TABLE},
        {_STORAGE_USAGE}""",
    "INFORMATION_SCHEMA.OBJECT_PRIVILEGES": """object_catalog string, object_schema string, object_name string,
        object_type string, privilege_type string, grantee string""",
    "INFORMATION_SCHEMA.JOBS": _JOBS,
}


def columns(table: str) -> googlesql.Columns | None:
    """None unless the name is a metadata table's."""
    return next((_declared(text) for suffix, text in _COLUMNS.items() if table.endswith(f".{suffix}")), None)


@cache
def _declared(text: str) -> googlesql.Columns:
    definitions = googlesql.analyze(f"create table t ({text})", {}).column_definition_list
    return {column.name: column.type for column in definitions}
