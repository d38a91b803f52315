"""Reads the profiles.yml inside a project."""

from pathlib import Path
from typing import Any

from ga4kit.scaffold import yaml_edit


def read_profile_outputs(root: Path) -> list[dict[str, Any]]:
    """The targets of every profile in the file. A value of the wrong type is skipped; dbt reports it."""
    profiles = yaml_edit.read(root / "profiles.yml")[1].values()
    return [
        output
        for profile in profiles
        if isinstance(profile, dict) and isinstance(profile.get("outputs"), dict)
        for output in profile["outputs"].values()
        if isinstance(output, dict)
    ]
