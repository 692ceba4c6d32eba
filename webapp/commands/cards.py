"""`makimodoshi cards`."""

import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

import click

from webapp.cardlist.download import YAML_YUGI, download
from webapp.cardlist.files import CardFile, read_file
from webapp.cardlist.listed import CardListError
from webapp.i18n import LANGUAGES
from webapp.store import StoreUnavailable, cards, open_database

from .data import data_option, settings_for

_replace_option = click.option("--replace", is_flag=True, help="Drop the cards that were imported before.")


@click.group("cards")
def card_list() -> None:
    """Load a card list, so that every real card is found by name."""


@card_list.command("fetch")
@click.option("--url", default=YAML_YUGI, show_default=True, metavar="URL", help="Where the list is.")
@_replace_option
@data_option
def fetch(url: str, replace: bool, data: Path | None) -> None:
    """Download YAML Yugi's list of all cards. The server may keep running."""
    _store(lambda: [_download_with_bar(url)], replace, data)


@card_list.command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--language", type=click.Choice(LANGUAGES), help="That of the .cdb files. Default: told from the names."
)
@_replace_option
@data_option
def import_(files: tuple[Path, ...], language: str | None, replace: bool, data: Path | None) -> None:
    """Read YAML Yugi's cards.json, gzipped or not, or EDOPro's .cdb files. Later files win."""
    _store(lambda: [read_file(file, str(file), language) for file in files], replace, data)


def _store(read: Callable[[], list[CardFile]], replace: bool, data: Path | None) -> None:
    try:
        with settings_for(data) as settings:
            files = read()
            with closing(open_database(settings.data_dir, settings.database_url)) as db:
                total, notes = cards.add(db, files, replace=replace)
    except CardListError as error:
        raise click.ClickException(f"{error.message} Nothing was changed.") from None
    except StoreUnavailable as error:
        raise click.ClickException(f"The database cannot be written: {error}. Nothing was changed.") from None
    except KeyboardInterrupt:
        raise click.ClickException("Interrupted. Nothing was changed.") from None
    if left_out := sum(file.left_out for file in files):
        click.echo(f"Left out, as they have no name or belong to another game: {left_out:,}.")
    if aliases := sum(len(file.aliases) for file in files):
        click.echo(f"Goat and pre-errata ids that decks may now hold: {aliases:,}.")
    for note in notes:
        click.echo(note)
    click.echo(f"Cards in the list: {total:,}. A running server uses them at once.")


def _download_with_bar(url: str) -> CardFile:
    with ExitStack() as stack:

        @cache
        def bar_for(total: int | None) -> Any:
            # Over an endless count, the bar only shows that something moves.
            bar = click.progressbar(count(), length=total, label="Downloading", file=sys.stderr)
            return stack.enter_context(bar)

        return download(url, lambda done, total: bar_for(total).update(done - bar_for(total).pos))
