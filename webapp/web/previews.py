"""What a chat shows of a link."""

from typing import NamedTuple

from flask import Response, request, url_for

from webapp.i18n import Text, current_language
from webapp.ui import diagram

from .context import absolute_url

_LONGEST_ADDRESS = 2047  # Discord drops a preview that has a longer one


class Preview(NamedTuple):
    """For `preview.html`."""

    title: Text | None  # if not the page's
    description: Text | str
    address: str | None
    picture: str
    size: tuple[int, int] = diagram.SIZE


def preview_of(
    description: Text | str, pages: list[str], pictures: list[str], title: Text | None = None
) -> Preview:
    """With the first of the page's and of the picture's paths that is short enough for a chat."""
    if "lang" in request.args:
        pages = list(map(_in_language, pages))
    picture = _first_fitting([*map(_in_language, pictures)])
    start_picture = absolute_url(_in_language(url_for("learn.start_picture")))
    return Preview(title, description, _first_fitting(pages), picture or start_picture)


def picture_reply(png: bytes) -> Response:
    """Any cache may keep it, so the picture must be the same for everyone who has its address."""
    headers = {"Cache-Control": "public, max-age=86400"} if "lang" in request.args else {}
    return Response(png, mimetype="image/png", headers=headers)


def _in_language(path: str) -> str:
    return f"{path}{'&' if '?' in path else '?'}lang={current_language.get()}"


def _first_fitting(paths: list[str]) -> str | None:
    return next((address for address in map(absolute_url, paths) if len(address) <= _LONGEST_ADDRESS), None)
