"""The dbt package that belongs to this version of the command."""

from functools import cache
from pathlib import Path
from typing import Any

import jinja2
import yaml

_HERE = Path(__file__).parent
# A checkout keeps the dbt package at its root; a wheel keeps it inside the Python package.
ROOT = _HERE.parents[1] if _HERE.parent.name == "generator" else _HERE / "dbt_package"
CONTENTS = ("dbt_project.yml", "LICENSE", "macros", "models", "seeds", "tests/dbt")


@cache
def version() -> str:
    return str(yaml.safe_load((ROOT / "dbt_project.yml").read_text(encoding="utf-8"))["version"])


@cache
def data(name: str) -> Any:
    """Read the YAML that the macro `name` in macros/data holds, so that SQL and Python share one copy of it."""
    source = (ROOT / "macros" / "data" / f"{name}.sql").read_text(encoding="utf-8")
    text = getattr(jinja2.Template(source).module, name)()
    return yaml.load(text, yaml.CSafeLoader)
