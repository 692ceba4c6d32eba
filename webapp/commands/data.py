"""The stored data on the command line: the option `--data`, `backup`, `restore` and `reset-password`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from webapp.refusals import Refused
from webapp.settings import SettingError, Settings
from webapp.store import Database, StoreError, StoreUnavailable, backups, open_database, teachers
from webapp.store.opening import open_existing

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


@click.command("reset-password")
@click.argument("name")
@data_option
def reset_password(name: str, data: Path | None) -> None:
    """Give the teacher NAME a new password, and sign them out everywhere."""
    try:
        with settings_for(data) as settings:
            # A mistyped folder must not get an empty database.
            open_existing(settings.data_dir, settings.database_url).close()
            with closing(open_database(settings.data_dir, settings.database_url)) as db:
                teacher = _teacher(db, name)
                prompt = f"New password for {teacher.name}"
                password = click.prompt(prompt, hide_input=True, confirmation_prompt=True)
                teachers.set_password(db, teacher.id, password)
    except Refused as error:
        raise click.ClickException(str(error)) from None
    except StoreUnavailable as error:
        raise click.ClickException(f"The password was not changed: {error}.") from None
    click.echo(f"{teacher.name} can sign in with the new password now.")


def _teacher(db: Database, name: str) -> teachers.Teacher:
    if teacher := teachers.named(db, name):
        return teacher
    if names := teachers.names(db):
        raise click.ClickException(f"No teacher is called {name}. The teachers are: {', '.join(names)}.")
    raise click.ClickException("There is no teacher yet. `makimodoshi serve` prints a link that creates one.")
