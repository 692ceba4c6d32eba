"""Why the game did not take a move, in words."""

from collections.abc import Iterator
from contextlib import contextmanager

from webapp.engine import ScenarioError
from webapp.game import Game, IllegalMove
from webapp.i18n import Text, joined, msg
from webapp.refusals import Refused
from webapp.wording import refusal

# The forms' labels, by the key that a typed value is read as.
_FIELDS: dict[object, Text | str] = {
    "atk": "ATK",
    "def": "DEF",
    "level": msg("Level"),
    "name": msg("Name"),
    "card": msg("Card"),
}


def reason_for(error: IllegalMove | ScenarioError, game: Game) -> Text:
    if isinstance(error, IllegalMove):
        return error.message
    field = _FIELDS.get(error.path[-1]) if error.path else None
    return joined(filter(None, (field, refusal(error, game.names))), ": ")


@contextmanager
def worded_refusals(game: Game) -> Iterator[None]:
    try:
        yield
    except (IllegalMove, ScenarioError) as error:
        raise Refused(reason_for(error, game)) from None
