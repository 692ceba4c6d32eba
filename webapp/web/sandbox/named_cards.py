"""Playing spells, traps and monster effects by name."""

from webapp import cards
from webapp.cards import EffectCard, Play
from webapp.engine import Summon
from webapp.i18n import joined, msg
from webapp.wording import SIDE_NAMES

from ..board import Action, Menu
from ..board.actions import garbled
from ..board.menus import Button
from ..errors import Refused
from .playing import play_link
from .position import Position
from .table import Table


def card_menu(table: Table, action: Action) -> Menu:
    card = _card(action)
    if table.ruling is None:
        return Menu(card.name, [card.summary, msg("Declare an attack first.")])
    if obstacle := cards.obstacle(card, table.ruling, table.position.stack or ()):
        return Menu(card.name, [card.summary, obstacle])
    return _menu(card, _plays(table, card))


def play_card(table: Table, action: Action) -> Position | Menu:
    """Play it if the drop or the button leaves one way to do so; else ask which."""
    card = _card(action)
    plays = _plays(table, card)
    if "way" in action.data:
        # Named, not numbered: on a slow connection the list may have changed since the menu was drawn.
        plays = [play for play in plays if _way(play) == action.text("way")][:1]
        if not plays:
            raise Refused(msg("{card} can no longer be played in that way.", card=card.name))
    elif aimed := [play for play in plays if play.target == action.text("onto")]:
        plays = aimed
    elif arriving := [play for play in plays if _summons_to(play, action.text("zone"))]:
        plays = arriving
    by_defender = [play for play in plays if play.link.by == "defender"]
    obvious = plays if len(plays) == 1 else by_defender
    return play_link(table, obvious[0].link) if len(obvious) == 1 else _menu(card, plays)


def _card(action: Action) -> EffectCard:
    card = cards.find_effect(action.text("card"))
    if card is None:
        raise garbled()
    return card


def _plays(table: Table, card: EffectCard) -> list[Play]:
    ruling, stack = table.declared(), table.position.stack or ()
    if obstacle := cards.obstacle(card, ruling, stack):
        raise Refused(obstacle)
    return cards.plays(card, ruling, stack)


def _summons_to(play: Play, zone: str) -> bool:
    return any(isinstance(effect, Summon) and effect.side == zone for effect in play.link.effects)


def _way(play: Play) -> str:
    return f"{play.link.by}|{play.target or ''}|{play.label.render('en')}"


def _menu(card: EffectCard, plays: list[Play]) -> Menu:
    menu = Menu(card.name, [joined((card.kind, card.summary), " · ")])
    for play in plays:
        action = {"do": "play", "card": card.name.en, "way": _way(play)}
        menu.add(SIDE_NAMES[play.link.by], Button(play.label, action))
    return menu
