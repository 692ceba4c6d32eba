"""The stored data on the command line: the option `--data`, `backup` and `restore`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from webapp.settings import SettingError, Settings
from webapp.store import StoreError, backups

data_option = click.option(
    "--data",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Folder for the stored data. Default: your user data folder.",
)


@contextmanager
def settings_for(data: Path | None) -> Iterator[Settings]:
    """The settings for that folder. A fault in them or in the stored data ends the command with one line."""
    try:
        yield Settings.from_environment(data)
    except (SettingError, StoreError) as error:
        raise click.ClickException(str(error)) from None


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--replace", is_flag=True, help="Overwrite FILE if it exists.")
@data_option
def backup(file: Path, replace: bool, data: Path | None) -> None:
    """Save all stored data to FILE. The server may keep running."""
    with settings_for(data) as settings:
        backups.back_up(settings.data_dir, settings.database_url, file, replace=replace)
    click.echo(f"Saved everything to {file}. It holds names and password hashes, so keep it private.")


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--replace", is_flag=True, help="Erase the data that is there now.")
@data_option
def restore(file: Path, replace: bool, data: Path | None) -> None:
    """Bring back everything from the backup FILE."""
    with settings_for(data) as settings:
        contents = backups.restore(settings.data_dir, settings.database_url, file, replace=replace)
    counts = ", ".join(f"{name}: {count}" for name, count in contents._asdict().items())
    click.echo(f"Restored {file} ({counts}). Restart any server that is running.")
