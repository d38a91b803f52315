import pytest

from tests.reports.shop import ROWS
from tests.support.project import Project

MODULES = ("--select", "+ga4kit.reports", "+ga4kit.item_funnel", "--indirect-selection", "cautious")


@pytest.fixture(scope="package")
def build_shop(tmp_path_factory):
    def build(config=None):
        project = Project(tmp_path_factory.mktemp("shop"), ROWS, config)
        project.build(*MODULES)
        return project

    return build


@pytest.fixture(scope="package")
def shop(build_shop):
    return build_shop()
