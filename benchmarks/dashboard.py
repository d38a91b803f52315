"""The size and opening time of a dashboard of two years: python -m benchmarks.dashboard

The sample shop has few pages and items, so the page is written again with its report tables widened past every limit.
"""

import tempfile
from datetime import date
from pathlib import Path
from statistics import median

from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from playwright.sync_api import Browser, sync_playwright

from ga4kit.dashboard import TWO_YEARS, write_dashboard
from ga4kit.dbt_project import DbtProject
from ga4kit.sample import write_sample
from tests.support.chromium import launch
from tests.support.project import Project

WIDENED = {
    "ga4_report_acquisition": ["channel", "campaign"],
    "ga4_report_conversion_rates": ["event_name"],
    "ga4_report_pages": ["page_path"],
    "ga4_report_item_sales": ["item_name"],
    "ga4_report_item_funnel": ["item_name"],
    "ga4_report_item_lists": ["item_list_name"],
    "ga4_report_attribution_models": ["channel"],
    "ga4_report_attribution_paths": ["path"],
}


def widen(project: Project) -> None:
    for table, columns in WIDENED.items():
        copies = ", ".join(f"{column} || if(copy > 0, ' ' || copy, '') as {column}" for column in columns)
        kind = "view" if project.query(f"from duckdb_views() where view_name = '{table}'") else "table"
        project.query(f"create table wide as select {table}.* replace ({copies}) from {table}, range(12) as _(copy)")
        project.query(f"drop {kind} {table}; alter table wide rename to {table}")


def opening(browser: Browser, page_file: Path) -> tuple[float, float]:
    """Seconds until the last chart is drawn: by the clock, and of the page's main thread."""
    page = browser.new_page(offline=True)
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")
    page.goto(page_file.as_uri())
    page.wait_for_selector("body[aria-busy=false]")
    seconds = page.evaluate("performance.now()") / 1000
    metrics = {metric["name"]: metric["value"] for metric in session.send("Performance.getMetrics")["metrics"]}
    page.close()
    return seconds, metrics["ThreadTime"]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        project = Project(folder)
        write_sample(project.export, TWO_YEARS, 200, end_date=date(2026, 6, 30))
        project.succeed("run")
        pages = {"Sample shop": project.root / "sample.html", "Every limit reached": project.root / "wide.html"}
        for name, page_file in pages.items():
            if name != "Sample shop":
                widen(project)
            write_dashboard(DbtProject(project.root), page_file)
            DuckDBConnectionManager.close_all_connections()

        print("| Data | Size | Last chart drawn | Main thread's CPU |\n|---|---|---|---|")
        with sync_playwright() as playwright:
            browser = launch(playwright)
            for name, page_file in pages.items():
                seconds, cpu = map(median, zip(*(opening(browser, page_file) for _ in range(5)), strict=True))
                print(f"| {name} | {page_file.stat().st_size / 1e6:.1f} MB | {seconds:.1f} s | {cpu:.1f} s |")


if __name__ == "__main__":
    main()
