"""Actions that open a panel and leave the game as it is."""

from collections.abc import Callable
from typing import Any, NamedTuple

from webapp.engine import EFFECT_NAMES, POSITIONS, TRAITS, WINDOWS, Summon
from webapp.game import Game, possible_effects
from webapp.game.renaming import is_own
from webapp.i18n import msg

from ..board import Action, Menu, monster_menu
from ..board.menus import Button
from ..context import absolute_url, settings
from ..diagram import as_text
from .links import sandbox_path
from .moves import link_index, tray_monster
from .named_cards import card_menu
from .unplayed_cards import unplayed_card, unplayed_menu


class Sheet(NamedTuple):
    """A panel with a template of its own."""

    template: str
    values: dict[str, Any]


def _select(game: Game, action: Action) -> Menu:
    if action.text("from") == "effect":
        card = unplayed_card(action.text("card"))
        return unplayed_menu(game, card) if card else card_menu(game, action)
    board = game.board
    if action.text("from") == "tray":
        monster = tray_monster(game, action.text("card"))
        return monster_menu(monster, possible_effects(board, [monster], [Summon.do], monster.id), game.names)
    side, monster = board.locate(action.text("card"))
    allow = [name for name in EFFECT_NAMES if game.declared or name != "redirect"]
    menu = monster_menu(monster, possible_effects(board, allow=allow, only=monster.id), game.names)
    menu.name_of = monster if is_own(game, monster) else None
    if not game.declared and side == "attacker":
        attacks = [
            Button(
                msg("Attack directly") if target == "direct" else game.names[target],
                {"do": "declare", "by": monster.id, "target": target},
            )
            for target in board.targets_for(monster)
        ]
        menu.groups = {msg("Declare an attack"): attacks, **menu.groups} if attacks else menu.groups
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
    "link_form": _link_form,
    "monster_form": lambda _game, _action: monster_form("summon_typed"),
    "attack_form": lambda _game, _action: Sheet("sandbox/attack_form.html", {}),
    "deck_form": lambda _game, _action: Sheet("sandbox/deck_form.html", {}),
    "more": lambda _game, _action: Sheet("sandbox/more.html", {}),
    "share": _share,
}
