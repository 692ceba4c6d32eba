"""`makimodoshi reset-password`."""

from contextlib import closing
from pathlib import Path

import click

from webapp.refusals import Refused
from webapp.store import Database, StoreError, StoreUnavailable, open_database, teachers
from webapp.store.opening import open_existing

from .options import data_option, settings_for


@click.command("reset-password")
@click.argument("name")
@data_option
def command(name: str, data: Path | None) -> None:
    """Give the teacher NAME a new password, and sign them out everywhere."""
    settings = settings_for(data)
    try:
        # A mistyped folder must not get an empty database.
        open_existing(settings.data_dir, settings.database_url).close()
        with closing(open_database(settings.data_dir, settings.database_url)) as db:
            teacher = _teacher(db, name)
            password = click.prompt(
                f"New password for {teacher.name}", hide_input=True, confirmation_prompt=True
            )
            teachers.set_password(db, teacher.id, password)
    except (StoreError, Refused) as error:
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
