from datetime import datetime
from pathlib import Path

import click


@click.command("sample")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--days", type=click.IntRange(1, 3660), default=60, show_default=True, help="Number of daily shards.")
@click.option(
    "--sessions",
    type=click.IntRange(1, 1_000_000),
    default=500,
    show_default=True,
    help="Sessions on an average day, cookieless ones included.",
)
@click.option(
    "--seed", type=click.IntRange(0, 2**32), default=1, show_default=True, help="The same seed gives the same rows."
)
@click.option("--end-date", type=click.DateTime(["%Y-%m-%d"]), help="The last shard's day.  [default: yesterday]")
def command(folder: Path, days: int, sessions: int, seed: int, end_date: datetime | None) -> None:
    """Write a seeded synthetic export of an online shop, with matching Google Ads tables."""
    from ga4kit.sample import write_sample
    from ga4kit.shard_files import progress_bars

    with progress_bars() as progress:
        task = progress.add_task("Writing shards", total=days)
        last_day = end_date.date() if end_date else None
        totals = write_sample(folder, days, sessions, seed, last_day, lambda done: progress.advance(task, done))
    click.echo(
        f"Wrote {totals.first_day} to {totals.last_day} into {folder}: {totals.events:,} events, "
        f"{totals.sessions:,} sessions and {totals.hidden_sessions:,} more without cookies, "
        f"{totals.orders:,} orders worth {totals.revenue_usd:,.2f} USD."
    )
