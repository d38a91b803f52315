"""Runs `ga4kit` in the test's process, and inspects the files that it leaves."""

import contextlib
import resource

from click.testing import CliRunner

from ga4kit.cli import main

BIGQUERY_OPTIONS = ("--project", "my-gcp", "--dataset", "analytics_123")


def invoke_command(directory, *arguments, exit_code=0):
    """Return the command's output."""
    with contextlib.chdir(directory):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == exit_code, result.output
    return result.output


def read_files(directory):
    files = (path for path in directory.rglob("*") if path.is_file())
    return {path.relative_to(directory).as_posix(): path.read_bytes() for path in files}


@contextlib.contextmanager
def limit_file_size(byte_count):
    """A write past `byte_count` is cut short and fails, as on a full disk."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (byte_count, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
