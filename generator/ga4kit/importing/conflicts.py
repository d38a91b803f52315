"""Tells two versions of a day, whose union would count events twice, from parts of one version."""

from dataclasses import dataclass

import duckdb

# For each pair of sources, the number of rows that can be matched one to one by a key.
_COUNT_MATCHES = """
create or replace macro count_matches(key_name) as table
with counts as (
    select source_no, key, count(*) as row_count
    from (select source_no, columns(key_name) as key from keys)
    group by source_no, key
)

select
    a.source_no as first_no,
    b.source_no as second_no,
    sum(least(a.row_count, b.row_count)) as row_count,
    count(*) as key_count
from counts as a
inner join counts as b on a.key = b.key and a.source_no < b.source_no
group by all
"""

_CREATE_KEYS = """
create or replace view keys as
select
    source_no,
    event_timestamp,
    digest as row_key,
    (event_timestamp, series_hash, coalesce(batch_event_index, -1)) as event_key,
    (event_timestamp, name_hash) as timestamp_key,
    series_hash as series_key
from digests
"""

# Two versions of a day have most timestamps in common or, if those were shifted, most pairs of user and event name.
# Parts that were split at random share about half of those pairs.
_FIND_SIMILAR_SOURCES = """
with sources as (
    select source_no, count(*) as row_count, count(distinct series_key) as series_count
    from keys
    where source_no >= $first_source_no
    group by source_no
)

select
    a.source_no,
    b.source_no,
    a.row_count - coalesce(equal_rows.row_count, 0) as first_only_count,
    b.row_count - coalesce(equal_rows.row_count, 0) as second_only_count,
    coalesce(equal_events.row_count, 0) > coalesce(equal_rows.row_count, 0) as has_changed_event
from sources as a
inner join sources as b on a.source_no < b.source_no
left join count_matches('row_key') as equal_rows
    on (equal_rows.first_no, equal_rows.second_no) = (a.source_no, b.source_no)
left join count_matches('event_key') as equal_events
    on (equal_events.first_no, equal_events.second_no) = (a.source_no, b.source_no)
left join count_matches('timestamp_key') as equal_timestamps
    on (equal_timestamps.first_no, equal_timestamps.second_no) = (a.source_no, b.source_no)
left join count_matches('series_key') as equal_series
    on (equal_series.first_no, equal_series.second_no) = (a.source_no, b.source_no)
where first_only_count > 0 and second_only_count > 0 and (
    has_changed_event
    or equal_timestamps.row_count > least(a.row_count, b.row_count) / 2
    or equal_series.key_count > greatest(a.series_count, b.series_count) * 0.75
)
order by a.source_no, b.source_no
"""

# Exports of two time ranges agree on every row where the ranges overlap.
_HAS_GAP = """
with counts as (
    select
        event_timestamp,
        count(*) filter (source_no = $source_no) as own_count,
        count(*) filter (source_no = $other_no) as other_count
    from keys
    group by event_timestamp, row_key
)

select count(*) > 0
from counts
where other_count > own_count
    and event_timestamp > (select min(event_timestamp) from keys where source_no = $source_no)
    and event_timestamp < (select max(event_timestamp) from keys where source_no = $source_no)
"""


@dataclass
class Conflict(Exception):
    first_source_no: int
    second_source_no: int
    first_only_count: int
    second_only_count: int


def validate_no_conflict(connection: duckdb.DuckDBPyConnection, first_source_no: int) -> None:
    """Raise `Conflict` for the first two sources in table `digests`, from `first_source_no`, that are two versions.

    A source that holds every row of another never conflicts with it.
    """
    connection.execute(_CREATE_KEYS)
    connection.execute(_COUNT_MATCHES)
    pairs = connection.execute(_FIND_SIMILAR_SOURCES, {"first_source_no": first_source_no}).fetchall()
    for first_no, second_no, first_only_count, second_only_count, has_changed_event in pairs:
        if has_changed_event or _has_gap(connection, first_no, second_no) or _has_gap(connection, second_no, first_no):
            raise Conflict(first_no, second_no, first_only_count, second_only_count)


def _has_gap(connection: duckdb.DuckDBPyConnection, source_no: int, other_no: int) -> bool:
    """Whether source `source_no` lacks a row of source `other_no` inside its own time range."""
    return bool(connection.execute(_HAS_GAP, {"source_no": source_no, "other_no": other_no}).fetchall()[0][0])
