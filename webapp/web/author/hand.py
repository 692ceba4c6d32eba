"""Changing the cards that a `windows` question asks about."""

from collections.abc import Callable

from webapp.cards import find_effect
from webapp.engine import WINDOWS
from webapp.engine.fields import MAX_TEXT
from webapp.game import Game
from webapp.i18n import msg
from webapp.quiz.files.problems import Document
from webapp.quiz.files.schema import MAX_CARDS
from webapp.refusals import Refused
from webapp.ui.board import Action
from webapp.ui.board.actions import garbled
from webapp.web.known_cards import card_lookup

# One card for each kind of moment.
_FIRST_HAND = ("Mirror Force", "Shift", "Book of Moon")


def with_first_hand(question: Document) -> Document:
    return {"hand": [{"card": name} for name in _FIRST_HAND]} | question


def _add(question: Document, _game: Game, action: Action) -> Document:
    name, when, hand = action.value("card"), action.value("when"), question.get("hand", [])
    if when not in ("", *WINDOWS) or len(name) > MAX_TEXT:
        raise garbled()
    if not name:
        raise Refused(msg("Type the card's name first."))
    if len(hand) >= MAX_CARDS:
        raise Refused(msg("There is room for {limit} cards. Remove one first.", limit=MAX_CARDS))
    known = find_effect(name)
    card = (
        {"card": known.name.en}
        if known
        else {"card": card_lookup.english_name(name)} | ({"when": when} if when else {})
    )
    return question | {"hand": [*hand, card]}


def _remove(question: Document, _game: Game, action: Action) -> Document:
    hand = list(question.get("hand", ()))
    # By name, since two fast taps would shift the numbers under each other.
    if (card := action.data.get("card")) in hand:
        hand.remove(card)
    return question | {"hand": hand}


CHANGES: dict[str, Callable[[Document, Game, Action], Document]] = {
    "hand_add": _add,
    "hand_remove": _remove,
}
