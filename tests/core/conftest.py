"""One build of the core, over the `ROWS` of a test file, serves all of its tests."""

import pytest

from tests.support.project import CORE, Project


@pytest.fixture(scope="module")
def shop(request, tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("shop"), request.module.ROWS, getattr(request.module, "CONFIG", None))
    project.build(*CORE)
    return project
