"""Changing a puzzle: the learner's side, the LP, and the cards that each player holds."""

from collections.abc import Callable

from webapp.cards import find_effect, find_monster
from webapp.engine import SIDES
from webapp.game import Game, game_data, read_game
from webapp.i18n import msg
from webapp.quiz.files.problems import Document, excerpt
from webapp.quiz.model import MAX_HELD
from webapp.refusals import Refused
from webapp.ui.board import Action
from webapp.ui.board.actions import garbled

from .drafts import without


def _pick_side(question: Document, _game: Game, action: Action) -> Document:
    if action.text("side") not in SIDES:
        raise garbled()
    return question | {"side": action.text("side")}


def _add(question: Document, _game: Game, action: Action) -> Document:
    side, name, brought = action.choice("side", SIDES), action.value("card"), action.value("brings")
    cards, card, monster = question.get("cards", {}), find_effect(name), find_monster(brought)
    if not name:
        raise Refused(msg("Type the card's name first."))
    if card is None or (brought and monster is None):
        unknown = excerpt(brought if card else name)
        raise Refused(
            msg("The trainer cannot play “{card}”. Check the name, or take another card.", card=unknown)
        )
    if sum(map(len, cards.values())) >= MAX_HELD:
        raise Refused(msg("There is room for {limit} cards. Remove one first.", limit=MAX_HELD))
    held = {"card": card.name.en} | ({"brings": {"name": monster.name.en}} if monster else {})
    return question | {"cards": cards | {side: [*cards.get(side, ()), held]}}


def _remove(question: Document, _game: Game, action: Action) -> Document:
    cards = {side: list(held) for side, held in question.get("cards", {}).items()}
    if (held := action.data.get("card")) in cards.get(action.text("side"), ()):
        cards[action.text("side")].remove(held)
    cards = {side: held for side, held in cards.items() if held}
    return question | {"cards": cards} if cards else without(question, "cards")


def with_lp(game: Game, action: Action) -> Game:
    """The same steps from other starting LP. Raises `ScenarioError`."""
    lp = {side: action.number(side) for side in SIDES}
    return read_game(game_data(game) | {"lp": lp}, game.catalogue, game.reserved)


CHANGES: dict[str, Callable[[Document, Game, Action], Document]] = {
    "puzzle_side": _pick_side,
    "puzzle_add": _add,
    "puzzle_remove": _remove,
}
