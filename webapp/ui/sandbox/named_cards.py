"""Playing spells, traps and monster effects by name: at once if the action is clear, else by asking."""

from collections.abc import Iterable

from webapp.cards import EffectCard
from webapp.engine import Monster, Side, Summon, effect_data
from webapp.game import Game, GameMove, Offer
from webapp.game.aiming import offers_at
from webapp.i18n import joined, msg
from webapp.refusals import Refused
from webapp.ui.actions import BadAction, Drop, MakeEffect
from webapp.ui.board.menus import Button, Menu
from webapp.wording import SIDE_NAMES

from .actions import Play


def card_menu(game: Game, name: str) -> Menu:
    card = _card(game, name)
    if obstacle := game.obstacle(card) if game.declared else msg("Declare an attack first."):
        return Menu(card.name, [card.summary, obstacle])
    return _offers_menu(card, game.offers(card))


def played_card(game: Game, action: Drop | Play) -> GameMove | Menu:
    card = _card(game, action.card)
    return _dropped(game, card, action) if isinstance(action, Drop) else _pressed(game, card, action.offer)


def _dropped(game: Game, card: EffectCard, drop: Drop) -> GameMove | Menu:
    if drop.zone == "graveyard" or drop.zone == "extra":
        raise Refused(msg("To activate {card}, drop it on a side or on a monster.", card=card.name))
    return _only_or_ask(card, offers_at(game, card, drop.zone, drop.onto or None))


def _pressed(game: Game, card: EffectCard, name: str) -> GameMove | Menu:
    """A button that names an offer; or one that names only the card, which is then the defender's."""
    by: Side | None = None if name else "defender"
    if obstacle := game.obstacle(card, by):
        raise Refused(obstacle)
    if not name:
        return _only_or_ask(card, game.offers(card, by))
    for offer in game.offers(card):
        if offer_name(offer) == name:
            return offer.move
    raise Refused(msg("{card} can no longer be played in that way.", card=card.name))


def own_effect_menu(game: Game, summon: Summon) -> Menu | None:
    """For a monster that can summon itself from the hand: the question whether that is what is meant."""
    name = summon.monster.name
    card, behaviour = game.catalogue.effect(name), game.catalogue.behaviour(name)
    if not (game.declared and card and behaviour and behaviour.from_hand):
        return None
    plain = Button(msg("Only summon it"), MakeEffect(effect_data(summon), without_effect=True))
    if obstacle := game.obstacle(card, summon.side):
        return Menu(
            card.name, [joined((msg("It cannot use its effect now."), obstacle))], {msg("Summon"): [plain]}
        )
    uses = [_button(card, offer) for offer in game.offers(card, summon.side)]
    return Menu(card.name, [card.summary], {msg("Does it use its effect?"): [*uses, plain]})


def add_own_effects(menu: Menu, game: Game, monster: Monster) -> None:
    """Puts the effects of a monster on the field first in its menu, or else says why it has none to use."""
    card = game.catalogue.effect(monster.name)
    if not (card and game.declared and card.frame == "effect") or monster.id in game.pending:
        return
    behaviour = game.catalogue.behaviour(monster.name)
    if behaviour and behaviour.from_hand and not behaviour.main_phase_only:
        return
    side, _ = game.board.locate(monster.id)
    offers = [o for o in game.offers(card, side) if game.catalogue.source(o.link) in (None, monster.id)]
    if offers:
        menu.groups = {msg("Use its effect"): [_button(card, offer) for offer in offers], **menu.groups}
        menu.fetching = card.name.en if offers[0].move.intent.brings else None
    elif obstacle := game.obstacle(card, side):
        menu.notes.append(obstacle)


def add_effects_off_the_field(menu: Menu, game: Game, monster: Monster) -> None:
    """For a monster in the tray: what it can do from the hand or graveyard comes first in its menu."""
    card = game.catalogue.effect(monster.name)
    offers = game.offers(card) if card and game.declared else []
    if card and (usable := [offer for offer in offers if game.catalogue.source(offer.link) is None]):
        menu.groups = _offers_menu(card, usable).groups | menu.groups


def _card(game: Game, name: str) -> EffectCard:
    card = game.catalogue.effect(name)
    if card is None:
        raise BadAction
    return card


def _only_or_ask(card: EffectCard, offers: Iterable[Offer]) -> GameMove | Menu:
    first, *others = offers
    return _offers_menu(card, (first, *others)) if others or first.move.intent.brings else first.move


def offer_name(offer: Offer) -> str:
    """Offers are named, not numbered: on a slow connection their list may change before a button arrives."""
    return f"{offer.move.by}|{offer.label.render('en')}"


def _button(card: EffectCard, offer: Offer) -> Button:
    return Button(offer.label, Play(card.name.en or "", offer_name(offer)))


def _offers_menu(card: EffectCard, offers: Iterable[Offer]) -> Menu:
    menu = Menu(card.name, [joined((card.kind, card.summary), " · ")])
    for offer in offers:
        menu.add(SIDE_NAMES[offer.move.by], _button(card, offer))
        menu.fetching = card.name.en if offer.move.intent.brings else menu.fetching
    return menu
