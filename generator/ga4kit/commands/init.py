import shlex
import zoneinfo
from pathlib import Path

import click

from ga4kit.errors import UserError


@click.command("init")
@click.argument("directory", type=click.Path(file_okay=False, path_type=Path))
@click.option("--export", type=click.Path(path_type=Path), help="A folder of Parquet shards, for DuckDB.")
@click.option("--project", help="The Google Cloud project of the export, for BigQuery.")
@click.option("--dataset", help="The export's dataset, such as analytics_123456.")
@click.option("--location", help="The dataset's location, such as EU. ga4kit's tables must be there too.")
@click.option("--timezone", help="The property's time zone, such as Europe/Oslo.  [default: UTC]")
@click.option("--upgrade", is_flag=True, help="Replace the project's copy of the package with this version.")
def command(
    directory: Path,
    export: Path | None,
    project: str | None,
    dataset: str | None,
    location: str | None,
    timezone: str | None,
    upgrade: bool,
) -> None:
    """Make a dbt project over an export, or add ga4kit to the one in DIRECTORY."""
    from ga4kit.scaffold import bigquery_source, init_project, local_source, validate_options

    options = {"--project": project, "--dataset": dataset, "--location": location, "--timezone": timezone}
    for option, value in options.items():
        if value == "":
            raise UserError(f"{option} is empty. Give it a value, or omit it.")
    if bool(project) != bool(dataset) or (export and (project or location)):
        raise UserError("Give either --export, or both --project and --dataset.")
    if location and not project:
        raise UserError("--location needs both --project and --dataset.")
    if timezone and timezone not in zoneinfo.available_timezones():
        raise UserError(f"{timezone!r} is no time zone. Use a name such as Europe/Oslo.")
    source = None
    if export:
        source = local_source(directory, export)
    elif project and dataset:
        source = bigquery_source(project, dataset, location)
    if source and timezone:
        source.property["timezone"] = timezone
    validate_options(directory, source, timezone)

    written = init_project(directory, source, upgrade)
    click.echo(f"Wrote {', '.join(written)} in {directory}." if written else f"{directory} already has ga4kit.")
    has_own_packages = "profiles.yml" not in written
    click.echo(f"Next: cd {shlex.quote(str(directory))} && {'dbt deps && ' if has_own_packages else ''}dbt build")
