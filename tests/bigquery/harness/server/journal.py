"""Write all that clients do to tables into journal.jsonl, so that it can be replayed through GoogleSQL."""

import json
import threading
import uuid
from pathlib import Path

from local_bigquery.catalog import metadata, tables
from local_bigquery.engine import database
from local_bigquery.jobs import query, runner
from local_bigquery.models import JobStatistics2, Table

from tests.bigquery.harness import PRETEND
from tests.bigquery.harness.server import sizes

_lock = threading.Lock()
_job = threading.local()
_labels = {}


def _sizes(cursor, table) -> dict:
    partitioning = (metadata.load(Table, *table) or Table()).timePartitioning
    return sizes.by_day(cursor.sql(f"from {tables.name(*table)}"), partitioning and partitioning.field)


def patch(folder: Path) -> None:
    execute, run, load, copy = query.execute, query._run, runner.HANDLERS["load"], runner.HANDLERS["copy"]
    delete, update, create, submit = tables.delete, tables.update, tables.create, runner.submit

    def record(**entry):
        with _lock, (folder / "journal.jsonl").open("a") as journal:
            journal.write(json.dumps(entry) + "\n")

    def snapshot(cursor, table):
        path = folder / f"{uuid.uuid4().hex}.parquet"
        cursor.sql(f"from {tables.name(*table)}").write_parquet(str(path))
        partitioning = tables.load(*table).timePartitioning
        field = partitioning and partitioning.field
        record(kind="load", table=".".join(table), file=str(path), partition_column=field, sizes=_sizes(cursor, table))

    def recorded_submit(project, job_id, configuration, *rest, **options):
        _labels[job_id] = configuration.labels
        return submit(project, job_id, configuration, *rest, **options)

    def recorded_execute(cursor, project, job_id, config, *rest, **options):
        _job.sizes, error = [], None
        is_pretended = PRETEND in config.query and "begin transaction" in config.query
        try:
            if is_pretended:
                return JobStatistics2(statementType="SCRIPT"), [], None
            return execute(cursor, project, job_id, config, *rest, **options)
        except Exception as failure:
            error = str(failure.__cause__ or failure)
            raise
        finally:
            job = {"job_id": job_id, "sql": config.query, "labels": _labels.pop(job_id, None), "error": error}
            record(kind="query", sizes_after_writes=_job.sizes, is_pretended=is_pretended, **job)

    def recorded_run(cursor, tree, context, *rest):
        statistics = run(cursor, tree, context, *rest)
        if statistics.statementType in ("CREATE_TABLE_AS_SELECT", "INSERT", "UPDATE", "DELETE", "MERGE"):
            table = query._target(tree, context)
            _job.sizes.append(_sizes(cursor, table))
        return statistics

    def recorded_load(cursor, config, upload):
        statistics = load(cursor, config, upload)
        snapshot(cursor, tables.reference(config.destinationTable))
        return statistics

    def recorded_copy(cursor, config, upload):
        statistics = copy(cursor, config, upload)
        (source,) = config.sourceTables or [config.sourceTable]
        source, table = (".".join(tables.reference(end)) for end in (source, config.destinationTable))
        record(kind="copy", source=source, table=table)
        return statistics

    def recorded_create(project, dataset, *rest):
        created = create(project, dataset, *rest)
        with database.cursor() as cursor:
            snapshot(cursor, tables.reference(created.tableReference))
        return created

    def recorded_update(project, dataset, table, *rest, **options):
        updated = update(project, dataset, table, *rest, **options)
        record(kind="update", table=f"{project}.{dataset}.{table}", resource=updated.dump())
        return updated

    def recorded_delete(*table):
        delete(*table)
        record(kind="delete", table=".".join(table))

    runner.submit, query.execute, query._run = recorded_submit, recorded_execute, recorded_run
    runner.HANDLERS.update(load=recorded_load, copy=recorded_copy)
    tables.create, tables.update, tables.delete = recorded_create, recorded_update, recorded_delete
