"""Teachers' accounts on the command line: `teachers` and `reset-password`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from webapp.refusals import Refused
from webapp.store import Database, StoreUnavailable, leaving, open_database, teachers
from webapp.store.opening import open_existing

from .data import data_option, settings_for

_NO_TEACHER = "There is no teacher yet. `makimodoshi serve` prints a link that creates one."


@click.group(invoke_without_command=True)
@data_option
@click.pass_context
def accounts(context: click.Context, data: Path | None) -> None:
    """List the teachers' accounts, or remove one."""
    context.obj = data
    if not context.invoked_subcommand:
        with _database(data) as db:
            lines = [
                f"{each.name} (since {each.created_at:%Y-%m-%d}, {_owned(each)})"
                for each in leaving.accounts(db)
            ]
        click.echo("\n".join(lines) or _NO_TEACHER)


@accounts.command()
@click.argument("name")
@click.option("--to", "heir", metavar="OTHER", help="Hand their classes and sets over to this teacher.")
@click.option("--delete", is_flag=True, help="Delete their classes and sets, for good.")
@data_option
@click.pass_obj
def remove(stated: Path | None, name: str, heir: str | None, delete: bool, data: Path | None) -> None:
    """Remove the account of the teacher NAME."""
    if heir is not None and delete:
        raise click.UsageError("Give either --to or --delete.")
    with _database(data or stated) as db:
        teacher = _teacher(db, name)
        account = next(each for each in leaving.accounts(db) if each.id == teacher.id)
        if heir is not None:
            other = _teacher(db, heir)
            if other.id == teacher.id:
                raise click.ClickException("--to must name another teacher.")
            leaving.hand_over(db, teacher.id, other.id)
            click.echo(f"Removed {teacher.name}, and handed over to {other.name} ({_owned(account)}).")
        elif delete or not (account.classes or account.sets):
            leaving.erase(db, teacher.id)
            click.echo(f"Removed {teacher.name} ({_owned(account)}).")
        else:
            raise click.ClickException(
                f"{teacher.name} still has work here ({_owned(account)}). "
                "Hand it over with --to OTHER, or delete it for good with --delete."
            )
        if not teachers.any_exist(db):
            click.echo("No teacher is left. The server's next start prints a link that creates one.")


@click.command("reset-password")
@click.argument("name")
@data_option
def reset_password(name: str, data: Path | None) -> None:
    """Give the teacher NAME a new password, and sign them out everywhere."""
    with _database(data) as db:
        teacher = _teacher(db, name)
        password = click.prompt(f"New password for {teacher.name}", hide_input=True, confirmation_prompt=True)
        teachers.set_password(db, teacher.id, password)
    click.echo(f"{teacher.name} can sign in with the new password now.")


@contextmanager
def _database(data: Path | None) -> Iterator[Database]:
    """The stored data. A refusal ends the command with one line."""
    try:
        with settings_for(data) as settings:
            # A mistyped folder must not get an empty database.
            open_existing(settings.data_dir, settings.database_url).close()
            with closing(open_database(settings.data_dir, settings.database_url)) as db:
                yield db
    except Refused as error:
        raise click.ClickException(str(error)) from None
    except StoreUnavailable as error:
        raise click.ClickException(f"Nothing was changed: {error}.") from None


def _teacher(db: Database, name: str) -> teachers.Teacher:
    if teacher := teachers.named(db, name):
        return teacher
    if names := teachers.names(db):
        raise click.ClickException(f"No teacher is called {name}. The teachers are: {', '.join(names)}.")
    raise click.ClickException(_NO_TEACHER)


def _owned(account: leaving.Account) -> str:
    return f"classes: {account.classes}, sets: {account.sets}"
