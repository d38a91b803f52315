"""Detects a ga4kit.yml that was deleted or truncated. Generating from it would reset every setting, redaction too."""

from pathlib import Path

from ga4kit.config import CONFIG_FILE
from ga4kit.errors import UserError
from ga4kit.generate.layout import Layout

_EMPTY_SETTINGS = b"{{ return({}) }}"


def validate_config_not_lost(project_root: Path, layout: Layout) -> None:
    """Raise if ga4kit.yml is missing or blank, unless the config macro is absent or holds no settings."""
    config_path = project_root / CONFIG_FILE
    if config_path.exists() and config_path.read_text(encoding="utf-8-sig", errors="replace").strip():
        return
    for macro in layout.config_macros:
        # A truncated macro may have held settings, so it counts as holding them.
        if (project_root / macro).is_file() and _EMPTY_SETTINGS not in (project_root / macro).read_bytes():
            raise UserError(
                f"{CONFIG_FILE} is {'empty' if config_path.exists() else 'missing'}, but {macro.as_posix()} was "
                "generated from one with settings. Without them the next `dbt build` would drop the configured "
                "columns and reload every day with no `pii.redact`.",
                f"Restore the file, for example with: git restore {CONFIG_FILE}",
                f"To reset every setting to its default, write {{}} into {CONFIG_FILE} and run: ga4kit generate",
            )
