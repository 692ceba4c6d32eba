"""The static files, and their addresses, which change with their content."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from markupsafe import Markup
from rcssmin import cssmin
from rjsmin import jsmin

from webapp.paths import STATIC

# Stated here because Windows takes these from its registry, where they are often wrong.
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".txt": "text/plain"}


def asset(*names: str) -> str:
    """A file's address. Several style sheets travel as one, since a request costs 300 bytes of headers."""
    # One version for all files, so that a module's relative imports are versioned too.
    return f"/static/{version()}/{','.join(names)}"


@cache
def icon(name: str) -> Markup:
    """One of `icons.svg`."""
    return Markup('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>').format(
        asset("icons.svg"), name
    )


@cache
def files() -> dict[str, bytes]:
    """Each file as it is served, by its name below `static/`."""
    bundled = set(STATIC.glob("js/*/*"))  # served only as part of their bundle
    paths = sorted(path for path in STATIC.rglob("*") if path.suffix in TYPES and path not in bundled)
    return {path.relative_to(STATIC).as_posix(): _content(path) for path in paths}


@cache
def version() -> str:
    return sha256(b"".join(files().values())).hexdigest()[:8]


def _content(path: Path) -> bytes:
    """Comments and indentation would be a twentieth of a first load."""
    if path.parent.name in ("js", "bundles"):
        return bytes(jsmin(path.read_bytes()))
    return bytes(cssmin(path.read_bytes())) if path.parent.name == "css" else path.read_bytes()
