import pytest

from ga4kit.errors import UserError
from ga4kit.generate import generate


@pytest.fixture
def folder(tmp_path):
    """A dbt project that is never built."""
    (tmp_path / "dbt_project.yml").write_text("name: shop\n")
    return tmp_path


@pytest.fixture
def generated(folder):
    """Generate from a text or bytes, and return every file but the two inputs."""

    def run(content):
        (folder / "ga4kit.yml").write_bytes(content if isinstance(content, bytes) else content.encode())
        generate(folder)
        files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
        return {
            name: path.read_bytes() for name, path in files.items() if name not in ("ga4kit.yml", "dbt_project.yml")
        }

    return run


@pytest.fixture
def refusal(folder, generated):
    """The message with which a config is refused. Nothing may have been written."""

    def run(content):
        before = {*folder.rglob("*"), folder / "ga4kit.yml"}
        with pytest.raises(UserError) as error:
            generated(content)
        assert set(folder.rglob("*")) == before
        return error.value.message

    return run
