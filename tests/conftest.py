import gc
import os
from pathlib import Path

import pytest

from tests.support.dbt_caches import install_caches

# Nothing in a test run may leave the machine.
os.environ |= {"DO_NOT_TRACK": "1", "NO_GCE_CHECK": "true"}
# dbt makes millions of small objects. They are collected after each run, and its survivors after each test file.
gc.set_threshold(5_000_000, 1_000_000, 1_000_000)
install_caches()


def pytest_collection_modifyitems(items):
    """The longest files start first, so that no worker is left to finish one alone."""
    longest = [
        "pipeline",
        "bytes",
        "example",
        "random_histories",
        "ten_years",
        "runs",
        "operator_mistakes",
        "dashboard",
    ]
    ranks = {f"test_{name}.py": rank for rank, name in enumerate(longest)}
    items.sort(key=lambda item: ranks.get(item.path.name, len(ranks)))


@pytest.fixture(scope="module", autouse=True)
def _collect_garbage():
    yield
    gc.collect(1)


@pytest.fixture(scope="session")
def real_data():
    """The folder of real export files, which the repository does not hold."""
    folder = os.environ.get("GA4KIT_TEST_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("GA4KIT_TEST_DATA does not name a folder of real export files")
    return Path(folder).resolve()
