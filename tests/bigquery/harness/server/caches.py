"""Only for speed. The stock emulator keeps jobs and metadata in DuckDB, and queries them many times per statement."""

import threading
from collections import deque

from local_bigquery.catalog import metadata, tables
from local_bigquery.engine import database
from local_bigquery.jobs import query, store

_RETAINED_RESULTS = 8


class _CatalogCache:
    """Answers on tables and their columns. They hold until something may change the catalog."""

    def __init__(self):
        self._answers, self._open_changes, self._lock = {}, 0, threading.RLock()

    def memoize(self, function):
        def memoized(*key):
            with self._lock:
                if self._open_changes or tables.RESULTS in key:
                    return function(*key)
                if (function, key) not in self._answers:
                    self._answers[function, key] = function(*key)
                return self._answers[function, key]

        return memoized

    def invalidate_around(self, function, changes_catalog=lambda *_: True):
        def invalidating(*arguments, **options):
            if not changes_catalog(*arguments):
                return function(*arguments, **options)
            with self._lock:
                self._open_changes += 1
            try:
                return function(*arguments, **options)
            finally:
                with self._lock:
                    self._open_changes -= 1
                    self._answers.clear()

        return invalidating


def _keep_jobs_in_memory():
    jobs = {}

    def save(job):
        jobs[job.jobReference.projectId, job.jobReference.jobId] = job
        return job

    def list_jobs(project_id, states=None, parent_job_id=None, *_, **__):
        return [job for job in reversed(jobs.values()) if job.statistics.parentJobId == parent_job_id]

    store.save, store.load, store.list_ = save, lambda *key: jobs.get(key), list_jobs


def _keep_metadata_in_memory():
    resources = {}

    def save(resource, *key):
        saved = resource.replace(etag=metadata.now())
        resources.setdefault(type(resource), {})[key] = saved
        return saved

    def find_keys(model, prefix):
        return [key for key in list(resources.get(model, ())) if key[: len(prefix)] == prefix]

    def delete(model, *prefix):
        for key in find_keys(model, prefix):
            del resources[model][key]

    metadata.save, metadata.delete = save, delete
    metadata.load = lambda model, *key: resources.get(model, {}).get(key)
    metadata.list_ = lambda model, *prefix: [resources[model][key] for key in find_keys(model, prefix)]


def _drop_old_results():
    """Each result is a table, and every query of DuckDB's catalog scans them all."""
    execute, results = query.execute, deque()

    def execute_and_drop(*arguments, **options):
        statistics, children, destination = execute(*arguments, **options)
        if destination and destination.datasetId == tables.RESULTS:
            results.append(tables.name(*tables.reference(destination)))
        if len(results) > _RETAINED_RESULTS:
            database.execute(f"drop table if exists {results.popleft()}")
        return statistics, children, destination

    query.execute = execute_and_drop


def patch() -> None:
    _keep_jobs_in_memory()
    _keep_metadata_in_memory()
    _drop_old_results()
    cache = _CatalogCache()
    database.objects, tables.columns = cache.memoize(database.objects), cache.memoize(tables.columns)
    query._run = cache.invalidate_around(query._run, lambda cursor, tree, *_: isinstance(tree, query.DDL))
    tables.write = cache.invalidate_around(
        tables.write, lambda cursor, sql, bound, table, *_: table[1] != tables.RESULTS
    )
    for name in ("create", "update", "delete"):
        setattr(tables, name, cache.invalidate_around(getattr(tables, name)))
