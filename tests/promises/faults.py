"""Ways for a run to go wrong part of the way through."""

from contextlib import contextmanager
from itertools import count
from unittest.mock import patch

from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from dbt_common.exceptions import DbtRuntimeError


@contextmanager
def before_each_statement(action):
    send = DuckDBConnectionManager.add_query

    def add_query(self, sql, *args, **kwargs):
        action(sql)
        return send(self, sql, *args, **kwargs)

    with patch.object(DuckDBConnectionManager, "add_query", add_query):
        yield


def failing(first, last=float("inf")):
    """Statements `first` to `last` fail. With no last one, nothing more reaches the database, as after a kill."""
    numbers = count()

    def fail(_sql):
        if first <= next(numbers) <= last:
            raise DbtRuntimeError("planted fault")

    return before_each_statement(fail)
