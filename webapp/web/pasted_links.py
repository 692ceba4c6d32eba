"""Chats and mail programs take the punctuation after a link for a part of it. Such a link still opens."""

from urllib.parse import quote

from flask import Flask, redirect, request
from flask.typing import ResponseReturnValue

from .visitor.teachers import in_teachers_area

# Not "-" and "_", in which a token may end, nor the brackets that end JSON.
_PUNCTUATION = ".,;:!?)>*|~`/'\" \u00a0…“”„‘’»«。、，）！？"


def init_app(app: Flask) -> None:
    app.before_request(_to_the_bare_path)


def bare(end_of_link: str) -> str:
    return end_of_link.rstrip(_PUNCTUATION)


def _to_the_bare_path() -> ResponseReturnValue | None:
    path = request.path.rstrip(_PUNCTUATION + "]") or "/"
    # In a teacher's address, a question's id may end in anything.
    if path == request.path or request.method not in ("GET", "HEAD") or in_teachers_area():
        return None
    return redirect(f"{quote(path)}?{request.query_string.decode('latin-1')}".removesuffix("?"))
