"""Actions that open a panel and leave the game as it is."""

from collections.abc import Callable
from typing import Any, NamedTuple

from webapp.engine import EXTRA_ZONES, POSITIONS, TRAITS, WINDOWS, Monster, Move, Side, Turn
from webapp.game import ByHand, Game
from webapp.game.arriving import summons_of
from webapp.game.renaming import is_own
from webapp.i18n import msg
from webapp.ui.board import Action, Menu, monster_menu
from webapp.ui.board.attack import prospect_of
from webapp.ui.diagram import as_text
from webapp.web.context import absolute_url, settings

from .links import sandbox_path
from .moves import link_index, tray_monster
from .named_cards import add_own_effects, card_menu
from .unplayed_cards import unplayed_card, unplayed_menu
from .unplayed_effects import traits_menu


class Sheet(NamedTuple):
    """A panel with a template of its own."""

    template: str
    values: dict[str, Any]


def _select(game: Game, action: Action) -> Menu:
    if action.text("from") == "effect":
        card = unplayed_card(action.text("card"))
        return unplayed_menu(game, card) if card else card_menu(game, action)
    if action.text("from") == "tray":
        monster = tray_monster(game, action.text("card"))
        return monster_menu(monster, summons_of(game, monster), game.names)
    return _field_menu(game, *game.board.locate(action.text("card")))


def _field_menu(game: Game, side: Side, monster: Monster) -> Menu:
    effects = [move.effect for move in game.legal_moves(only=monster.id) if isinstance(move, ByHand)]
    prospect = prospect_of(game, monster) if side == "attacker" and game.awaits_declaration else None
    if prospect and game.in_main_phase_2:
        # Here a button that turns the monster by an effect would pass for the player's own position change.
        effects = [effect for effect in effects if not isinstance(effect, Turn)]
    if not game.has_extra_zones:
        effects = [each for each in effects if not (isinstance(each, Move) and each.zone in EXTRA_ZONES)]
    menu = monster_menu(monster, effects, game.names)
    menu.name_of = monster if is_own(game, monster) else None
    add_own_effects(menu, game, monster)
    if prospect:
        menu.notes += filter(None, [prospect.status])
        if prospect.buttons:
            group = msg("Main Phase 2") if game.in_main_phase_2 else msg("Declare an attack")
            menu.groups = {group: prospect.buttons, **menu.groups}
    return menu


def _link_form(game: Game, action: Action) -> Sheet:
    links, index = game.chain or (), link_index(game, action)
    return Sheet("sandbox/link_form.html", {"index": index, "link": links[index], "windows": WINDOWS})


def monster_form(sends: str) -> Sheet:
    """The form for a monster of one's own; `sends` names the action that it is submitted with."""
    values = {"sends": sends, "positions": POSITIONS, "traits": TRAITS}
    return Sheet("sandbox/custom_monster.html", values)


def _share(game: Game, _action: Action) -> Sheet:
    path = sandbox_path(game)
    values = {
        "link": absolute_url(path),
        "public": bool(settings().public_url),
        "asks": game.declared and not game.chain_fault,
        "text": as_text(game),
        "picture": path.replace("/sandbox", "/sandbox/picture.png", 1),
    }
    return Sheet("sandbox/share.html", values)


PANELS: dict[str, Callable[[Game, Action], Menu | Sheet]] = {
    "select": _select,
    "traits": traits_menu,
    "link_form": _link_form,
    "monster_form": lambda _game, _action: monster_form("summon_typed"),
    "attack_form": lambda _game, _action: Sheet("sandbox/attack_form.html", {}),
    "deck_form": lambda _game, _action: Sheet("sandbox/deck_form.html", {}),
    "lp_form": lambda _game, _action: Sheet("sandbox/lp_form.html", {}),
    "more": lambda _game, _action: Sheet("sandbox/more.html", {}),
    "share": _share,
}
