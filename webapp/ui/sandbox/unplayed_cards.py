"""An imported Spell or Trap: a link under its name, whose effects the user makes by hand."""

from webapp.cardlist.known import NOT_PLAYED, CardLookup
from webapp.cards import EffectCard
from webapp.engine import SIDES, Link
from webapp.game import AddLink, ByHand, Game, GameMove, MergeLinks
from webapp.i18n import Text, joined, msg
from webapp.refusals import Refused
from webapp.ui.actions import Drop
from webapp.ui.board.menus import Button, Menu
from webapp.wording import SIDE_NAMES

from .actions import Play

_DECLARE_FIRST = msg("Declare an attack first.")
_TOO_SLOW = msg(
    "A Spell of this kind cannot be activated in the Battle Phase. Only an effect of one that is already "
    "on the field or in the Graveyard can."
)


def unplayed_card(name: str | None, cards: CardLookup) -> EffectCard | None:
    card = cards.named(name or "")
    return card.effect if card and not card.bundled else None


def unplayed_menu(game: Game, card: EffectCard) -> Menu:
    menu = Menu(card.name, [joined((card.kind, NOT_PLAYED), " · "), *([_TOO_SLOW] if card.speed < 2 else [])])
    if not game.declared:
        menu.notes.append(_DECLARE_FIRST)
        return menu
    for side in reversed(SIDES):
        menu.add(msg("Activated by"), Button(SIDE_NAMES[side], Play(card.name.en or "", zone=side)))
    return menu


def named_link(game: Game, card: EffectCard, action: Drop | Play) -> GameMove | Menu:
    side = next((side for side in SIDES if side == action.zone), None)
    if not game.declared:
        raise Refused(_DECLARE_FIRST)
    # Dropped on a monster, the card may be either player's.
    if side is None or (isinstance(action, Drop) and (action.onto or card.speed < 2)):
        return unplayed_menu(game, card)
    return AddLink(Link(side, card=card.name.en))


def play_into_link(game: Game, move: GameMove, cards: CardLookup) -> Game:
    """A move by hand is an effect of the unplayed card on top of the chain, if there is one."""
    after = game.play(move)
    if (
        isinstance(move, ByHand)
        and game.chain
        and _on_top(game, cards)
        and (after.chain or ())[:-1] == game.chain
    ):
        return after.play(MergeLinks(len(game.chain) - 1))
    return after


def by_hand_note(game: Game, cards: CardLookup) -> Text | None:
    card = _on_top(game, cards)
    if card is None:
        return None
    return msg(
        "The trainer does not play {card}, nor check when it can be activated. "
        "Make its effects by hand now: they become part of its link.",
        card=card.name,
    )


def _on_top(game: Game, cards: CardLookup) -> EffectCard | None:
    return unplayed_card(game.chain[-1].card, cards) if game.chain else None
