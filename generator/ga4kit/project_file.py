"""What ga4kit needs from a user's dbt_project.yml, read without starting dbt."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import yaml

from ga4kit.errors import UserError
from ga4kit.package_models import LINEAGE_POINTS


@dataclass(frozen=True)
class ProjectFile:
    """A value of the wrong shape counts as absent here; dbt reports it."""

    content: dict[str, Any]
    # dbt 1.12 reads the vars from either vars.yml or dbt_project.yml.
    vars_file_content: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, root: Path) -> Self:
        if not (root / "dbt_project.yml").is_file():
            raise UserError(f"{root.resolve()} has no dbt_project.yml. Go to a dbt project, or make one: ga4kit init")
        return cls(_load_mapping(root / "dbt_project.yml"), _load_mapping(root / "vars.yml"))

    @property
    def vars_file_name(self) -> str:
        return "vars.yml" if self.vars_file_content.get("vars") else "dbt_project.yml"

    def get_var(self, name: str) -> Any:
        """The value that the package's models see: one under `vars: {ga4kit: ...}` overrides a global one."""
        variables = _mapping(self.vars_file_content.get("vars") or self.content.get("vars"))
        return (variables | _mapping(variables.get("ga4kit"))).get(name)

    def folders(self, kind: str) -> list[Path]:
        """Where dbt looks for resources of a kind, such as `model`."""
        paths = self.content.get(f"{kind}-paths")
        return [Path(str(path)) for path in paths] if paths and isinstance(paths, list) else [Path(f"{kind}s")]

    @property
    def lineage(self) -> dict[str, str]:
        return {
            point: str(name) for point, name in self._var("ga4kit_lineage").items() if name and point in LINEAGE_POINTS
        }

    @property
    def modules_off(self) -> list[str]:
        return [name for name, is_on in self._var("ga4kit_modules").items() if str(is_on).lower() == "false"]

    def _var(self, name: str) -> dict[str, Any]:
        return _mapping(self.get_var(name))


def _load_mapping(path: Path) -> dict[str, Any]:
    try:
        return _mapping(yaml.load(path.read_bytes(), yaml.CSafeLoader)) if path.exists() else {}
    except yaml.YAMLError as error:
        raise UserError(*f"{path.name} is not valid YAML: {error}".splitlines()) from None


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
