"""The entry point of the `ga4kit` command."""

import gc
import importlib
import pkgutil
from typing import Any

import click

from ga4kit import commands
from ga4kit.errors import UserError
from ga4kit.interrupts import exit_on_interrupt
from ga4kit.temporary_directories import remove_active_directories


class _CommandGroup(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            with exit_on_interrupt(remove_active_directories):
                return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click exits silently.
        except OSError as error:
            raise UserError(str(error)) from error


@click.group(cls=_CommandGroup)
@click.version_option(package_name="ga4kit")
def main() -> None:
    """Turn the raw Google Analytics 4 export into tables with dbt, on BigQuery or DuckDB."""
    gc.set_threshold(200_000)  # dbt makes millions of small objects, and few are garbage.


for module in pkgutil.iter_modules(commands.__path__):
    main.add_command(importlib.import_module(f"{commands.__name__}.{module.name}").command)
