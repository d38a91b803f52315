from pathlib import Path

import click


@click.command("discover")
@click.option("--target", help="The target of the dbt profile.")
def command(target: str | None) -> None:
    """Print YAML for the events and parameters that the data has and ga4kit.yml lacks."""
    from ga4kit.dbt_project import DbtProject
    from ga4kit.discover import discover
    from ga4kit.generate import validate_generated_files

    project = DbtProject(Path.cwd(), target)
    validate_generated_files(project.root)
    click.echo(discover(project), nl=False)
