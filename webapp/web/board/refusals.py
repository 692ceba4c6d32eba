"""Why the game did not take a move, in words."""

from collections.abc import Iterator
from contextlib import contextmanager

from webapp.engine import ScenarioError
from webapp.game import Game, IllegalMove
from webapp.i18n import Text
from webapp.wording import refusal

from ..errors import Refused


def reason_for(error: IllegalMove | ScenarioError, game: Game) -> Text:
    return error.message if isinstance(error, IllegalMove) else refusal(error, game.names)


@contextmanager
def worded_refusals(game: Game) -> Iterator[None]:
    try:
        yield
    except (IllegalMove, ScenarioError) as error:
        raise Refused(reason_for(error, game)) from None
