"""Static files: cached for good under an address that changes with their content."""

from functools import cache
from hashlib import sha256
from pathlib import Path, PurePosixPath

from flask import Flask, Response, abort
from markupsafe import Markup
from rcssmin import cssmin
from rjsmin import jsmin

from webapp.paths import STATIC

from .scripts import joined

# Stated here because Windows takes these from its registry, where they are often wrong.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".txt": "text/plain"}


def init_app(app: Flask) -> None:
    app.add_url_rule("/static/<version>/<path:name>", "static", _serve)
    app.jinja_env.globals.update(asset=asset, icon=icon)


def asset(*names: str) -> str:
    """Several style sheets travel as one, since each request costs some 300 bytes of headers."""
    # One version for all files, so that a module's relative imports are versioned too.
    return f"/static/{_version()}/{','.join(names)}"


@cache
def icon(name: str) -> Markup:
    """One of `icons.svg`."""
    return Markup('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>').format(
        asset("icons.svg"), name
    )


@cache
def _files() -> dict[str, bytes]:
    paths = sorted(path for path in STATIC.rglob("*") if path.suffix in _TYPES)
    return {path.relative_to(STATIC).as_posix(): _content(path) for path in paths}


def _content(path: Path) -> bytes:
    """Comments and indentation would be a twentieth of a first load."""
    if path.parent.name == "js":
        return bytes(jsmin(joined(path).encode()))
    return bytes(cssmin(path.read_bytes())) if path.parent.name == "css" else path.read_bytes()


@cache
def _version() -> str:
    return sha256(b"".join(_files().values())).hexdigest()[:8]


def _serve(version: str, name: str) -> Response:
    names = dict.fromkeys(name.split(","))
    if not names.keys() <= _files().keys():
        abort(404)
    response = Response(
        b"".join(_files()[each] for each in names), mimetype=_TYPES[PurePosixPath(name).suffix]
    )
    current = version == _version()
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable" if current else "no-cache"
    return response
