"""Replies that several areas send, to polls and as files, and what is done to every reply on its way out."""

import re
import unicodedata
from hashlib import sha256

from flask import Flask, Response, render_template
from flask_compress import Compress

from webapp.i18n import Text

# nginx answers 502 if a response's headers exceed 4 kB. This leaves room for cookies and the other headers.
_LONGEST_LOCATION = 1500
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})

# For the parts of a page that keep themselves up to date.
UNCHANGED = "", 204
RELOAD = "", 204, {"HX-Refresh": "true"}


def fingerprint(shown: object) -> str:
    """A short text that changes with what a page shows. The page sends it back as `seen`."""
    return sha256(repr(shown).encode()).hexdigest()[:12]


def download(content: str | bytes, title: Text, ending: str) -> Response:
    """A file to save. Its name has only letters, digits and hyphens, which any header and disk can hold."""
    plain = unicodedata.normalize("NFKD", str(title).lower().translate(_SPELLED_OUT)).encode(
        "ascii", "ignore"
    )
    name = "-".join(re.findall("[a-z0-9]+", plain.decode()))[:60].strip("-") or "quiz"
    disposition = f'attachment; filename="{name}.{ending}"'
    return Response(content, mimetype=f"application/{ending}", headers={"Content-Disposition": disposition})


def init_app(app: Flask) -> None:
    app.config.update(
        # Browsers offer Brotli only over HTTPS and on loopback, so a classroom gets gzip.
        COMPRESS_ALGORITHM=["br", "gzip"],
        COMPRESS_ALGORITHM_STREAMING=["br", "gzip"],
        # Below the default level, which trades a few bytes for time on every reply.
        COMPRESS_LEVEL=4,
        # No response has a validator: it is either never stored, or cached for good.
        COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,
        # The lowest level at which Brotli makes these pages smaller than gzip does.
        COMPRESS_BR_LEVEL=5,
        # The default list lacks the spreadsheets.
        COMPRESS_MIMETYPES=[
            "text/html",
            "text/css",
            "text/javascript",
            "text/plain",
            "text/csv",
            "image/svg+xml",
        ],
    )
    Compress(app)
    app.after_request(_redirect_by_a_page)


def _redirect_by_a_page(response: Response) -> Response:
    """For an address that is too long for a header, such as one that holds a position."""
    if len(response.headers.get("Location", "")) > _LONGEST_LOCATION:
        response.set_data(render_template("onward.html", address=response.headers.pop("Location")))
        response.status_code, response.mimetype = 200, "text/html"
    return response
