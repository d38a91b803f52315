from pathlib import Path

import click


@click.command("dashboard")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    default="dashboard.html",
    show_default=True,
    help="The page.",
)
@click.option("--days", type=click.IntRange(1, 3660), help="Days of history, up to the latest.  [default: two years]")
@click.option("--target", help="The target of the dbt profile.")
def command(out: Path, days: int | None, target: str | None) -> None:
    """Write one HTML page of the project's reports and data health, which works offline."""
    from ga4kit.dashboard import TWO_YEARS, write_dashboard
    from ga4kit.dbt_project import DbtProject
    from ga4kit.generate import validate_generated_files

    project = DbtProject(Path.cwd(), target)
    validate_generated_files(project.root)
    write_dashboard(project, out, days or TWO_YEARS)
    click.echo(f"Wrote {out.resolve()} ({out.stat().st_size / 1e6:.1f} MB)")
