"""`makimodoshi export`: a quiz file as a deck for Anki."""

import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import click
import msgspec

from webapp.i18n import Language, gettext, interface_languages, ngettext, speaking
from webapp.quiz.model import QuizSet
from webapp.ui.paper.anki import deck_file

from . import exported_files
from .check import read_reporting


@click.command()
@click.argument("file")
@click.option("--to", type=click.Choice(["anki"]), required=True, expose_value=False, help="What to make.")
@click.option("--output", required=True, metavar="DECK", type=Path, help="The .apkg file to write.")
@click.option("--id", "set_id", help="What Anki knows the set by.  [default: FILE's name without its ending]")
@click.option("--lang", type=click.Choice(interface_languages()), default="en", help="Language of the cards.")
def export(file: str, output: Path, set_id: str | None, lang: Language) -> None:
    """Write the quiz file FILE as a deck for Anki.

    Importing a later export of the same set updates the cards that have changed, and keeps their reviews.
    """
    with speaking(lang):
        quiz = read_reporting(file, to_stderr=True).quiz
        if quiz is None:
            sys.exit(1)
        if output.exists() and output.samefile(file):
            raise click.ClickException(f"{output} is the quiz file itself. Give the deck another name.")
        _write_deck(quiz, Path(file), output, set_id, lang)
        count, name = len(quiz.questions), click.format_filename(output)
        click.echo(
            ngettext("Wrote {count} card to {file}.", "Wrote {count} cards to {file}.", count, file=name)
        )


def _write_deck(quiz: QuizSet, file: Path, output: Path, given_id: str | None, language: Language) -> None:
    record = exported_files.record_file()
    try:
        sets = exported_files.read()
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise click.ClickException(f"{record} cannot be read: {error}. Mend or delete it.") from None
    known = set(sets)
    set_id = exported_files.enter(sets, quiz, file, given_id)
    deck = deck_file(replace(quiz, id=set_id), partial(sets[set_id].restamp, language))
    try:
        output.write_bytes(deck)
        exported_files.write(sets)
    except OSError as error:
        raise click.ClickException(
            f"{error.filename or output} cannot be written: {error.strerror}."
        ) from None
    if set_id not in (*known, given_id, quiz.id):
        note = gettext(
            "Another file of this name was exported before, so this one gets cards of its own. "
            "To update the other's cards, add: --id {id}",
            id=click.format_filename(quiz.id),
        )
        click.echo(note, err=True)
