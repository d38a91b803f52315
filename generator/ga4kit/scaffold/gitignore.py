"""Keeps the files that hold visitors' data, and dbt's own output, out of a project's git repository."""

from pathlib import Path
from typing import Any

_COMMENT = "# Added by ga4kit init: visitors' data, and dbt's output"
_DIRECTORY_SETTINGS = {"packages-install-path": "dbt_packages", "log-path": "logs", "target-path": "target"}


def extend_gitignore(root: Path, project: dict[str, Any], profile_outputs: list[dict[str, Any]]) -> bytes | None:
    """Return .gitignore with the missing patterns appended, or None if it has them all."""
    path = root / ".gitignore"
    content = path.read_bytes() if path.exists() else b""
    # A negated pattern is the user's decision to commit that file.
    present = {line.rstrip().removeprefix("!").strip("/") for line in content.decode(errors="replace").splitlines()}
    missing = [pattern for pattern in _list_patterns(project, profile_outputs) if pattern.strip("/") not in present]
    if not missing:
        return None
    newline = b"\r\n" if b"\r\n" in content else b"\n"
    separator = newline * (1 if content.endswith(b"\n") else 2) if content else b""
    return content + separator + b"".join(line.encode() + newline for line in [_COMMENT, *missing])


def _list_patterns(project: dict[str, Any], profile_outputs: list[dict[str, Any]]) -> list[str]:
    directories = [project.get(setting) or default for setting, default in _DIRECTORY_SETTINGS.items()]
    databases = [output.get("path") for output in profile_outputs if output.get("type") == "duckdb"]
    database_patterns = ["*.duckdb", *(path for path in _to_patterns(databases) if not path.endswith(".duckdb"))]
    patterns = [
        *(f"{directory}/" for directory in _to_patterns([*_DIRECTORY_SETTINGS.values(), *directories])),
        *(database + suffix for database in database_patterns for suffix in ("", ".wal", ".tmp/")),
        "/dashboard.html",
        ".user.yml",
    ]
    return list(dict.fromkeys(patterns))


def _to_patterns(paths: list[Any]) -> list[str]:
    """An anchored pattern for each literal path inside the project. Jinja, URLs and `:memory:` have none."""
    literal_paths = [Path(path) for path in paths if isinstance(path, str) and not set(path) & set("{:")]
    return [
        f"/{path.as_posix()}" for path in literal_paths if path.parts and not path.anchor and ".." not in path.parts
    ]
