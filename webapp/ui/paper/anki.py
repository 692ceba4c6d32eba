"""A set as a deck for Anki. Importing a later export updates the cards and keeps their reviews."""

import sqlite3
import time
from contextlib import closing
from io import BytesIO
from itertools import count
from zipfile import ZIP_DEFLATED, ZipFile
from zlib import crc32

import genanki
from markupsafe import escape

from webapp.paths import STATIC
from webapp.quiz.model import Question, QuizSet
from webapp.ui import diagram
from webapp.ui.templates import render_standalone

from .handouts import posed, solved

# Anki updates a note only while its type keeps this id and these fields.
_NOTE_TYPE = 1_738_204_519
_FIELDS = ("Title", "Front", "Back")


def deck_file(quiz: QuizSet) -> bytes:
    """The bytes of an .apkg file, in the current language."""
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
    for number, question in enumerate(quiz.questions, 1):
        fields = [_inert(field) for field in _fields(f"{name} · {number}", question)]
        guid = genanki.guid_for("makimodoshi", ascii((quiz.id, question.id)))
        deck.add_note(genanki.Note(note_type, fields, guid=guid, tags=["makimodoshi"], due=number))
    return _packed(genanki.Package(deck))


def _fields(title: str, question: Question) -> tuple[str, str, str]:
    return (
        escape(title),
        render_standalone("paper/anki_front.html", posed=posed(question, diagram.SCREEN)),
        render_standalone("paper/anki_back.html", solved=solved(question)),
    )


def _inert(html: str) -> str:
    """Anki would act on [sound:…], [latex] and [[type:…]] in an author's text."""
    return str(html).replace("[", "&#91;")


def _packed(package: genanki.Package) -> bytes:
    # genanki's own `write_to_file` leaves a copy of every deck in the temporary folder.
    now, packed = time.time(), BytesIO()
    with closing(sqlite3.connect(":memory:")) as collection, ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        package.write_to_db(collection.cursor(), now, count(int(now * 1000)))
        collection.commit()
        archive.writestr("collection.anki2", collection.serialize())
        archive.writestr("media", "{}")
    return packed.getvalue()
