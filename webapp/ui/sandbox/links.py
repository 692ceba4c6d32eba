"""The position that the sandbox opens on, and the address of any other."""

from urllib.parse import quote, urlencode

from webapp.cards import CATALOGUE
from webapp.engine import Rules
from webapp.game import Game, game_fields, read_game
from webapp.i18n import msg
from webapp.refusals import Refused

# Servers refuse an address beyond 64 kB before the app sees it.
_LONGEST_LINK = 65_000


def opening(rules: Rules = "wiki") -> Game:
    board = {
        "attacker": [CATALOGUE.complete({"id": "a1", "name": "Dark Magician", "zone": 3})],
        "defender": [CATALOGUE.complete({"id": "d1", "name": "Celtic Guardian", "zone": 3})],
    }
    return read_game({"rules": rules, "board": board, "attack": {"by": "a1", "target": "d1"}})


def sandbox_path(game: Game) -> str:
    """Raises `Refused` if no server would take so long an address."""
    fields = {key: value for key, value in game_fields(game).items() if value}
    path = "/sandbox?" + urlencode(fields, quote_via=quote, safe=":,")
    if len(path) > _LONGEST_LINK:
        raise Refused(msg("This position is too large for a link. Undo some steps first."))
    return path
