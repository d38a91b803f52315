from pathlib import Path

import click


@click.command("demo")
@click.argument("directory", default="demo", type=click.Path(file_okay=False, path_type=Path))
@click.option("--days", type=click.IntRange(1, 3660), default=60, show_default=True, help="Days of sample data.")
@click.option("--sessions", type=click.IntRange(1, 1_000_000), default=500, show_default=True, help="Sessions a day.")
def command(directory: Path, days: int, sessions: int) -> None:
    """Build everything from a sample shop's export, and show the result."""
    from rich.console import Console

    from ga4kit import demo, monitoring
    from ga4kit.dashboard import write_dashboard

    console = Console(markup=False, highlight=False)
    with console.status("Writing a sample export and a project"):
        project = demo.prepare(directory, days, sessions)
    with console.status("Running dbt build"):
        project.run("build")
    console.print(demo.channel_table(project))
    monitoring.show_findings(project)
    with console.status("Writing the dashboard"):
        write_dashboard(project, project.root / "dashboard.html")
    click.echo(f"\nTables:    {project.root / 'ga4.duckdb'}\nDashboard: {project.root / 'dashboard.html'}")
