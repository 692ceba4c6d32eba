"""A card that brings a monster from the hand or graveyard can bring any that fits, by name."""

from webapp.cardlist.known import CardLookup
from webapp.cardlist.search import typed_query
from webapp.engine import Monster
from webapp.game import Game, GameMove
from webapp.game.aiming import offers_bringing
from webapp.i18n import msg
from webapp.refusals import Refused
from webapp.ui.actions import BadAction
from webapp.ui.board.menus import Button, Menu
from webapp.wording import SIDE_NAMES

from .actions import Bring
from .named_cards import offer_name


def bringing(game: Game, action: Bring, cards: CardLookup) -> GameMove | Menu:
    """The activation, or a menu that asks which monster is meant, or how it is brought."""
    card, typed = game.catalogue.effect(action.card), typed_query(action.name)
    if card is None:
        raise BadAction
    if not typed:
        raise Refused(msg("Name the monster first."))
    menu = Menu(card.name, fetching=action.card)
    known, candidates = cards.all().identify(typed, lambda each: each.monster)
    if not (known or action.as_typed):
        buttons = [Button(each.name, Bring(action.card, each.key)) for each in candidates]
        own = Button(msg("Use “{name}” as typed", name=typed), Bring(action.card, typed, as_typed=True))
        menu.groups[msg("Which card is “{name}”?", name=typed)] = [*buttons, own]
        return menu
    for offer in offers_bringing(game, card, None, (known and known.monster) or Monster("new", typed)):
        if offer_name(offer) == action.offer:
            return offer.move
        pressed = Bring(action.card, typed, action.as_typed, offer_name(offer))
        menu.add(SIDE_NAMES[offer.move.by], Button(offer.label, pressed))
    return menu
