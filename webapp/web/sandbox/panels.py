"""Actions that open a panel and leave the position as it is."""

from collections.abc import Callable
from typing import Any, NamedTuple

from webapp import cards
from webapp.engine import EFFECT_NAMES, POSITIONS, TRAITS, WINDOWS, Summon
from webapp.i18n import msg

from ..board import Action, Menu, monster_menu
from ..board.menus import Button
from ..context import absolute_url
from .named_cards import card_menu
from .playing import tray_monster
from .table import Table


class Sheet(NamedTuple):
    """A panel with a template of its own."""

    template: str
    values: dict[str, Any]


def _select(table: Table, action: Action) -> Menu:
    if action.text("from") == "effect":
        return card_menu(table, action)
    board = table.board
    if action.text("from") == "tray":
        monster = tray_monster(table, action.text("card"))
        return monster_menu(
            monster, cards.legal_moves(board, [monster], [Summon.do], monster.id), table.names
        )
    side, monster = board.locate(action.text("card"))
    allow = [name for name in EFFECT_NAMES if table.ruling or name != "redirect"]
    menu = monster_menu(monster, cards.legal_moves(board, allow=allow, only=monster.id), table.names)
    if table.ruling is None and side == "attacker":
        attacks = [
            Button(
                msg("Attack directly") if target == "direct" else table.names[target],
                {"do": "declare", "by": monster.id, "target": target},
            )
            for target in board.targets_for(monster)
        ]
        menu.groups = {msg("Declare an attack"): attacks, **menu.groups} if attacks else menu.groups
    return menu


def _link_form(table: Table, action: Action) -> Sheet:
    links = table.position.stack or ()
    index = action.index("link", len(links))
    return Sheet("sandbox/link_form.html", {"index": index, "link": links[index], "windows": WINDOWS})


def monster_form(sends: str) -> Sheet:
    """The form for a monster of one's own; `sends` names the action that it is submitted with."""
    values = {"sends": sends, "known": cards.MONSTERS, "positions": POSITIONS, "traits": TRAITS}
    return Sheet("sandbox/custom_monster.html", values)


def _share(table: Table, _action: Action) -> Sheet:
    return Sheet("sandbox/share.html", {"link": absolute_url(table.position.shareable_path())})


PANELS: dict[str, Callable[[Table, Action], Menu | Sheet]] = {
    "select": _select,
    "link_form": _link_form,
    "monster_form": lambda _table, _action: monster_form("summon_typed"),
    "more": lambda _table, _action: Sheet("sandbox/more.html", {}),
    "share": _share,
}
