"""Modelled bytes are deterministic, so these ceilings stop cost from creeping back.

A ceiling is just above today's figure. Lower it when the figure falls; `make bench-bytes` has the details.
"""

import pytest

from benchmarks.meter import bill
from benchmarks.meter.scenarios import NEW, sample_shards, take_readings


@pytest.fixture(scope="module")
def readings(real_data, tmp_path_factory):
    return take_readings(sample_shards(real_data), tmp_path_factory.mktemp("bytes"), only_new=True)


@pytest.mark.parametrize(
    ("scope", "most_shards", "most_jobs"),
    [pytest.param({"core": True, "tests": False}, 2.0, 36, id="core"), pytest.param({}, 4.55, 127, id="everything")],
)
def test_a_new_shard_stays_under_its_ceilings(readings, scope, most_shards, most_jobs):
    total = bill.total(readings.bills(NEW, days=365, **scope))
    assert total.processed / readings.runs[NEW].shard_bytes <= most_shards
    assert len(total.jobs) <= most_jobs


def test_ten_times_the_history_adds_at_most_a_tenth(readings):
    short, long = (bill.total(readings.bills(NEW, days)).processed for days in (100, 1000))
    assert short < long <= 1.1 * short


def test_a_new_shard_is_read_once_and_whole(readings):
    leaves = bill.total(readings.bills(NEW, days=30)).leaves
    raw = sum(size for (table, _), size in leaves.items() if ".analytics_1." in table)
    assert raw == readings.runs[NEW].shard_bytes
