"""Replies that a browser saves as a file."""

import re
import unicodedata

from flask import Response

from webapp.quiz.model import QuizSet
from webapp.ui.paper.anki import deck_file

_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


def file_name(title: str) -> str:
    """Letters, digits and hyphens only: safe in a header and on any file system."""
    plain = unicodedata.normalize("NFKD", title.lower().translate(_SPELLED_OUT)).encode("ascii", "ignore")
    return "-".join(re.findall("[a-z0-9]+", plain.decode()))[:60].strip("-") or "quiz"


def deck_download(quiz: QuizSet) -> Response:
    disposition = f'attachment; filename="{file_name(str(quiz.title))}.apkg"'
    return Response(
        deck_file(quiz), mimetype="application/apkg", headers={"Content-Disposition": disposition}
    )
