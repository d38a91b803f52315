from datetime import UTC, datetime
from pathlib import Path

import click


@click.command("status")
@click.option("--target", help="The target of the dbt profile.")
def command(target: str | None) -> None:
    """Show which shards are loaded, pending, missing and expired, how late they arrive, and what monitoring found."""
    from ga4kit.dbt_project import DbtProject
    from ga4kit.errors import UserError
    from ga4kit.escaping import escape_control_characters
    from ga4kit.generate import validate_generated_files
    from ga4kit.monitoring import show_findings
    from ga4kit.status import describe, read_status

    project = DbtProject(Path.cwd(), target)
    validate_generated_files(project.root)
    statuses = read_status(project, datetime.now(UTC).date())
    if not statuses:
        raise UserError("Found no shards and no loaded days. Check `path` or `dataset` in var ga4kit_properties.")
    for status in statuses:
        click.secho(f"Property {escape_control_characters(status.name)}", bold=True)
        for label, text in describe(status).items():
            click.echo(f"  {label:<12}{escape_control_characters(text)}")
    show_findings(project)
