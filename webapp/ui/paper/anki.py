"""A set as a deck for Anki. A later export updates the cards that changed, and keeps their reviews."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from io import BytesIO
from itertools import count
from textwrap import shorten
from zipfile import ZIP_DEFLATED, ZipFile
from zlib import crc32

import genanki
from markupsafe import escape

from webapp.authoring.checking import Job, Run
from webapp.i18n import text_language
from webapp.paths import STATIC
from webapp.quiz.files import content_hash
from webapp.quiz.model import Question, QuizSet
from webapp.store import Database
from webapp.store.deck_stamps import Stamps, stamps_of
from webapp.ui import diagram
from webapp.ui.templates import render_standalone

from .handouts import posed, solved
from .pages import each_drawn

# Anki updates a note only while its type keeps this id and these fields.
_NOTE_TYPE = 1_738_204_519
_FIELDS = ("Title", "Front", "Back")
_STYLE = "note type"  # stamped beside the notes
_LONGEST_TITLE = 80


class _Note(genanki.Note):  # type: ignore[misc]
    """genanki would give every note the time of the export."""

    seconds: int

    def write_to_db(self, cursor: sqlite3.Cursor, _timestamp: float, *ids: object) -> None:
        super().write_to_db(cursor, self.seconds, *ids)


def _here(job: Job[list[list[str]]]) -> list[list[str]]:
    return job.work()


def deck_file(
    quiz: QuizSet, stamp: Callable[[dict[str, str]], Stamps], run: Run[list[list[str]]] = _here
) -> bytes:
    """The bytes of an .apkg file, in the current language. `stamp` says when each content first appeared."""
    note_type = genanki.Model(
        _NOTE_TYPE,
        "Makimodoshi",
        fields=[{"name": name} for name in _FIELDS],
        templates=[{"name": "Ruling", "qfmt": "{{Front}}", "afmt": '{{FrontSide}}<hr id="answer">{{Back}}'}],
        css=(STATIC / "css/anki.css").read_text(encoding="utf-8"),
    )
    # Two colons in a name would make a subdeck.
    name = " ".join(str(quiz.title).replace("::", "∷").split())
    deck = genanki.Deck(2**32 + crc32(quiz.id.encode(errors="replace")), name)
    digests = {_STYLE: _digest([note_type.css, note_type.templates])}
    notes = run(each_drawn(quiz.questions, partial(_fields, name)))
    for number, (question, fields) in enumerate(zip(quiz.questions, notes, strict=True), 1):
        guid = genanki.guid_for("makimodoshi", ascii((quiz.id, question.id)))
        deck.add_note(_Note(note_type, fields, guid=guid, tags=["makimodoshi"], due=number))
        digests[guid] = _digest(fields)
    stamps = stamp(digests)
    for note in deck.notes:
        note.seconds = stamps[note.guid].seconds
    return _packed(genanki.Package(deck), stamps[_STYLE].seconds)


def served_deck(
    db: Database, quiz: QuizSet, run: Run[list[list[str]]] = _here, *, is_draft: bool = False
) -> bytes:
    """A deck from the server. A draft and its published version differ, so each has stamps of its own."""
    edition = f"{quiz.id} {text_language()}{' draft' if is_draft else ''}"
    return deck_file(quiz, partial(stamps_of, db, edition), run)


def _digest(content: object) -> str:
    return content_hash({"content": content})[:16]


def _fields(deck_name: str, question: Question) -> list[str]:
    front = posed(question, diagram.SCREEN)
    # Without the question's number, which would change every note after one that is inserted.
    title = f"{deck_name} · {shorten(str(question.prompt or front.story[0].text), _LONGEST_TITLE)}"
    fields = (
        escape(title),
        render_standalone("paper/anki_front.html", posed=front),
        render_standalone("paper/anki_back.html", solved=solved(question)),
    )
    return [_inert(field) for field in fields]


def _inert(html: str) -> str:
    """Anki would act on [sound:…], [latex] and [[type:…]] in an author's text."""
    return str(html).replace("[", "&#91;")


def _packed(package: genanki.Package, note_type_stamp: int) -> bytes:
    # genanki's own `write_to_file` leaves a copy of every deck in the temporary folder.
    packed = BytesIO()
    with closing(sqlite3.connect(":memory:")) as collection, ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        package.write_to_db(collection.cursor(), note_type_stamp, count(int(time.time() * 1000)))
        collection.commit()
        archive.writestr("collection.anki2", collection.serialize())
        archive.writestr("media", "{}")
    return packed.getvalue()
