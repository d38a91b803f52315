from pathlib import Path

import click


@click.command("import")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="FILE...")
@click.option(
    "--to", "folder", required=True, type=click.Path(file_okay=False, path_type=Path), help="The folder of shards."
)
@click.option("--replace", is_flag=True, help="Drop the rows that the imported days had before.")
@click.option("--append", is_flag=True, help="Add the rows even if they look like another export of the same day.")
def command(files: tuple[Path, ...], folder: Path, replace: bool, append: bool) -> None:
    """Turn export rows in Parquet, JSON or CSV files, or folders of them, into Parquet shards."""
    from ga4kit.escaping import escape_control_characters
    from ga4kit.importing import Mode, import_files
    from ga4kit.shard_files import progress_bars

    if replace and append:
        raise click.UsageError("--replace and --append are mutually exclusive.")
    mode: Mode = "replace" if replace else "append" if append else "merge"
    with progress_bars() as progress:
        outcome = import_files(files, folder, mode, lambda steps, title: progress.track(steps, description=title))
    for shard, (before, after) in outcome.written.items():
        click.echo(f"{shard}: {after:,} rows" + (f" (had {before:,})" if before else ""))
    click.echo(f"Shards in {folder}: {len(outcome.written):,} written, {len(outcome.unchanged):,} already up to date.")
    for note in outcome.notes:
        click.echo(escape_control_characters(note), err=True)
