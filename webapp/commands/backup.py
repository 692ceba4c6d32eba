"""`makimodoshi backup`."""

from pathlib import Path

import click

from webapp.store import StoreError, backups

from .options import data_option, settings_for


@click.command("backup")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--replace", is_flag=True, help="Overwrite FILE if it exists.")
@data_option
def command(file: Path, replace: bool, data: Path | None) -> None:
    """Save all stored data to FILE. The server may keep running."""
    settings = settings_for(data)
    try:
        backups.back_up(settings.data_dir, settings.database_url, file, replace=replace)
    except StoreError as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Saved everything to {file}. It holds names and password hashes, so keep it private.")
