"""What the editor can do to a timeline beyond the sandbox: mend it without playing it all again."""

from collections.abc import Callable

from webapp.engine import IllegalStep
from webapp.game import Game, IllegalMove, Names, RemoveStep, ReopenChain
from webapp.i18n import msg
from webapp.quiz.files.problems import Document
from webapp.refusals import Refused
from webapp.ui.board import Action
from webapp.ui.board.actions import garbled
from webapp.ui.board.refusals import reason_for
from webapp.wording import refusal

from .positions import shelved_scenario


def _remove(game: Game, action: Action, _question: Document) -> Game:
    try:
        return game.play(RemoveStep(action.index("step", len(game.timeline))))
    except (IllegalMove, IllegalStep) as error:
        reason = reason_for(error, game)
        raise Refused(msg("A later step needs this one. {reason}", reason=reason)) from None


def _play_again(game: Game, _action: Action, question: Document) -> Game:
    """The steps from before the board was rearranged, with the old attack unless another was declared."""
    shelved = shelved_scenario(question)
    if shelved is None or game.timeline:
        raise garbled()
    attack = game.attack or shelved.attack
    again = shelved._replace(board=game.setup, attack=attack, rules=game.rules, lp=game.lp)
    try:
        return Game.of(again.until(0)).continued(again.timeline)
    except (IllegalMove, IllegalStep) as error:
        reason = error.message if isinstance(error, IllegalMove) else refusal(error, Names(again))
        raise Refused(msg("That does not work on this board. {reason}", reason=reason)) from None


CHANGES: dict[str, Callable[[Game, Action, Document], Game]] = {
    "remove_step": _remove,
    "reopen": lambda game, _action, _question: game.play(ReopenChain()),
    "play_again": _play_again,
}
