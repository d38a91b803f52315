"""One offline HTML page: datasets.py says what it holds, warehouse.py reads that, page.py joins it with assets/."""

from pathlib import Path

from ga4kit.atomic_files import update_files
from ga4kit.dashboard.page import render
from ga4kit.dashboard.warehouse import read_warehouse
from ga4kit.dbt_project import DbtProject

TWO_YEARS = 731


def write_dashboard(project: DbtProject, out: Path, days: int = TWO_YEARS) -> None:
    """Write the page for the last `days` days that the project has loaded."""
    page = render(read_warehouse(project, days))
    with update_files() as update:
        update.write_file(out, page.encode())
