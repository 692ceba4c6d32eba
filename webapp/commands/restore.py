"""`makimodoshi restore`."""

from pathlib import Path

import click

from webapp.store import StoreError, backups

from .options import data_option, settings_for


@click.command("restore")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--replace", is_flag=True, help="Erase the data that is there now.")
@data_option
def command(file: Path, replace: bool, data: Path | None) -> None:
    """Bring back everything from the backup FILE."""
    settings = settings_for(data)
    try:
        contents = backups.restore(settings.data_dir, settings.database_url, file, replace=replace)
    except StoreError as error:
        raise click.ClickException(str(error)) from None
    counts = ", ".join(f"{name}: {count}" for name, count in contents._asdict().items())
    click.echo(f"Restored {file} ({counts}). Restart any server that is running.")
