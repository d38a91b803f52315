"""`ga4kit init` never edits a setting that a project already has, so it refuses options that contradict one."""

import json
from pathlib import Path
from typing import Any

from ga4kit.errors import UserError
from ga4kit.project_file import ProjectFile
from ga4kit.scaffold.profiles import read_profile_outputs
from ga4kit.scaffold.sources import Source


def validate_options(root: Path, source: Source | None, timezone: str | None) -> None:
    """Raise if the project in `root` would not have the export, time zone and location that the options name."""
    is_existing_project = (root / "dbt_project.yml").is_file()
    if is_existing_project:
        _validate_property(root, ProjectFile.of(root), source, timezone)
    location = source and source.output.get("location")
    if location and (is_existing_project or (root / "profiles.yml").exists()):
        locations = [str(output.get("location")).lower() for output in read_profile_outputs(root)]
        if location.lower() not in locations:
            raise UserError(
                f"--location {location} cannot be applied: {root} has its own dbt profile, which `ga4kit init` does "
                f"not edit. Set `location: {location}` in that profile, and run the command without --location."
            )


def _validate_property(root: Path, project: ProjectFile, source: Source | None, timezone: str | None) -> None:
    declared = project.get_var("ga4kit_properties")
    if declared is None:
        return
    properties = [entry for entry in declared if isinstance(entry, dict)] if isinstance(declared, list) else []
    prefix = f"{root} already has ga4kit, and `ga4kit init` does not edit its var ga4kit_properties"
    if source:
        properties = [entry for entry in properties if _is_same_export(root, entry, source.property)]
        if not properties:
            raise UserError(
                f"{prefix}. To add this export, give it a unique `id` and list it there in {project.vars_file_name}:",
                f"  - {json.dumps(source.property, ensure_ascii=False)}",
            )
    if timezone and {str(entry.get("timezone") or "UTC") for entry in properties} != {timezone}:
        raise UserError(
            f"{prefix}, so --timezone cannot be applied. Set `timezone: {timezone}` on the property in "
            f"{project.vars_file_name}, and run: dbt build"
        )


def _is_same_export(root: Path, declared: dict[str, Any], requested: dict[str, str]) -> bool:
    if "path" in requested:
        return "path" in declared and (root / str(declared["path"])).resolve() == (root / requested["path"]).resolve()
    return all(declared.get(key) == requested[key] for key in ("project", "dataset"))
