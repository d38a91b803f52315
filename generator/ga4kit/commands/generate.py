from pathlib import Path

import click


@click.command("generate")
@click.option("--check", is_flag=True, help="Change nothing, and fail if a generated file is stale.")
def command(check: bool) -> None:
    """Turn ga4kit.yml into dbt models, tests and settings, in the current project."""
    from ga4kit.generate import generate

    changes = generate(Path.cwd(), check)
    for note in changes.notes:
        click.echo(note, err=True)
    if changes.written or changes.removed:
        click.echo(
            f"Generated files: {len(changes.written)} written, {len(changes.removed)} removed, "
            f"{len(changes.unchanged)} unchanged. Next: dbt build"
        )
    else:
        click.echo(f"All {len(changes.unchanged)} generated files are up to date.")
