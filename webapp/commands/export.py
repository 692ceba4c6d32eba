"""`makimodoshi export`: a quiz file as a deck for Anki."""

import sys
from dataclasses import replace
from pathlib import Path

import click

from webapp.i18n import Language, interface_languages, ngettext, speaking
from webapp.ui.paper.anki import deck_file

from .check import read_reporting


@click.command()
@click.argument("file")
@click.option("--to", type=click.Choice(["anki"]), required=True, expose_value=False, help="What to make.")
@click.option("--output", required=True, metavar="DECK", type=Path, help="The .apkg file to write.")
@click.option("--id", "set_id", help="What Anki knows the set by.  [default: FILE's name without its ending]")
@click.option("--lang", type=click.Choice(interface_languages()), default="en", help="Language of the cards.")
def export(file: str, output: Path, set_id: str | None, lang: Language) -> None:
    """Write the quiz file FILE as a deck for Anki.

    Importing a later export of the same set updates its cards and keeps their reviews.
    """
    with speaking(lang):
        quiz = read_reporting(file, to_stderr=True).quiz
        if quiz is None:
            sys.exit(1)
        if output.exists() and output.samefile(file):
            raise click.ClickException(f"{output} is the quiz file itself. Give the deck another name.")
        try:
            output.write_bytes(deck_file(replace(quiz, id=set_id or quiz.id)))
        except OSError as error:
            raise click.ClickException(f"{output} cannot be written: {error.strerror}.") from None
        count, name = len(quiz.questions), click.format_filename(output)
        click.echo(
            ngettext("Wrote {count} card to {file}.", "Wrote {count} cards to {file}.", count, file=name)
        )
