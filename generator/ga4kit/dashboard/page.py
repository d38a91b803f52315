"""Joins the data, the page's own files and plotly.js into one HTML text."""

import base64
import hashlib
import json
from importlib import metadata
from pathlib import Path
from typing import Any

import jinja2

from ga4kit import package

_ASSETS = Path(__file__).with_name("assets")
_SCRIPTS = ("format", "data", "table", "charts", "overview", "marketing", "behavior", "health", "controls")


def render(data: dict[str, Any]) -> str:
    plotly = metadata.distribution("plotly")
    scripts = {
        "app": "'use strict';\n" + "\n".join(_asset(f"{name}.js") for name in _SCRIPTS),
        "plotly": Path(str(plotly.locate_file("plotly/package_data/plotly.min.js"))).read_text(encoding="utf-8"),
    }
    template: jinja2.Template = jinja2.Template(_asset("page.html"), autoescape=True)
    return template.render(
        title=", ".join(entry["name"] for entry in data["properties"]),
        version=package.version(),
        style=_asset("style.css"),
        # With no "<" left, no text in the data can end its element.
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        scripts=scripts,
        script_hashes=[base64.b64encode(hashlib.sha256(text.encode()).digest()).decode() for text in scripts.values()],
        plotly_licence=plotly.read_text("licenses/LICENSE.txt"),
    )


def _asset(name: str) -> str:
    return (_ASSETS / name).read_text(encoding="utf-8")
