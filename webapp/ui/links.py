"""The addresses of a position."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from urllib.parse import quote, urlencode

from flask import url_for

from webapp.engine import MAX_BYTES
from webapp.game import Game, game_fields
from webapp.i18n import msg
from webapp.refusals import Refused

# Servers refuse an address beyond 64 kB before the app sees it.
_LONGEST_LINK = 65_000


def position_query(fields: Mapping[str, str]) -> str:
    """The position among these fields as a query, with as little escaped as a chat allows."""
    position = {key: fields[key] for key in ("scenario", "stack") if fields.get(key)}
    return urlencode(position, quote_via=quote, safe=":,")


def packed_query(fields: Mapping[str, str]) -> str:
    """Like `position_query`, but unreadable, and a fraction as long."""
    packed = zlib.compress(f"{fields['scenario']}\n{fields['stack']}".encode(), 9)
    return f"packed={urlsafe_b64encode(packed).decode().rstrip('=')}"


def unpacked(packed: str) -> dict[str, str]:
    """The fields of a `packed_query`. Raises `Refused`."""
    try:
        text = zlib.decompressobj().decompress(urlsafe_b64decode(f"{packed}=="), 2 * MAX_BYTES).decode()
    except (ValueError, zlib.error):
        raise Refused(msg("This link is damaged. Check that it was copied whole."), 400) from None
    scenario, _, stack = text.partition("\n")
    return {"scenario": scenario, "stack": stack}


def sandbox_path(game: Game) -> str:
    """The sandbox with this position. Raises `Refused` if no server would take so long an address."""
    path = f"{url_for('sandbox.sandbox_page')}?{position_query(game_fields(game))}"
    if len(path) > _LONGEST_LINK:
        raise Refused(msg("This position is too large for a link. Undo some steps first."))
    return path
