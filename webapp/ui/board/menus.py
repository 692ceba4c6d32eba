"""The panel for a selected monster: its facts, and its legal moves as buttons."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgspec

from webapp.cardlist.texts import CardText
from webapp.cards import find_monster
from webapp.engine import (
    EXTRA_ZONES,
    TRAITS,
    Control,
    Effect,
    ForceBattle,
    Grant,
    Leave,
    Monster,
    Move,
    Redirect,
    Revoke,
    Stats,
    Summon,
    Swap,
    Turn,
    effect_data,
)
from webapp.i18n import Text, joined, msg
from webapp.ui.actions import Action, MakeEffect
from webapp.wording import DESTINATION_NAMES, POSITION_NAMES, SIDE_NAMES, TRAIT_NAMES, Names

from .faces import level_text, points_in_words

# The moves that a `build` question can allow.
MOVE_NAMES = {
    "summon": msg("Summon from the tray"),
    "leave": msg("Remove a monster"),
    "control": msg("Change control"),
    "swap": msg("Trade two monsters"),
    "position": msg("Turn a monster"),
    "stats": msg("Change ATK or DEF"),
    "move": msg("Move to another zone"),
    "grant": msg("Give a trait"),
    "revoke": msg("Take a trait away"),
    "redirect": msg("Redirect the attack"),
    "negate_attack": msg("Negate the attack"),
    "end_battle_phase": msg("End the Battle Phase"),
    "force_battle": msg("Force a battle"),
    "no_battle_damage": msg("Prevent battle damage"),
    "lp": msg("Take 1000 LP"),
}
_LEAVING, _TURNING = msg("Leave the field"), msg("Battle position")


class Button(NamedTuple):
    label: Text
    action: Action
    pressed: bool | None = None

    @property
    def data(self) -> Any:
        """The action, ready for `tojson`."""
        return msgspec.to_builtins(self.action)


@dataclass
class Menu:
    """What `board/menu.html` shows."""

    title: Text
    notes: list[Text] = field(default_factory=list)
    groups: dict[Text, list[Button]] = field(default_factory=dict)
    folded: dict[Text, list[Button]] = field(default_factory=dict)  # out of sight, with the forms
    fetching: str | None = None  # offers to name the monster that this card brings
    card_text: CardText | None = None
    stats_of: Monster | None = None  # offers the ATK/DEF form
    name_of: Monster | None = None  # offers to rename it

    def add(self, group: Text, button: Button) -> None:
        self.groups.setdefault(group, []).append(button)

    def fold_rare_moves(self) -> None:
        """Leaves in sight what most cards do to a monster."""
        rare = [group for group in self.groups if group not in (_LEAVING, _TURNING)]
        self.folded = {group: self.groups.pop(group) for group in rare}


def monster_menu(monster: Monster, moves: Iterable[Effect], names: Names) -> Menu:
    """The monster's facts, with a `MakeEffect` button for each move."""
    menu = Menu(names.of(monster), monster_facts(monster))
    for move in sorted(moves, key=_trait_order):
        if isinstance(move, Stats):
            menu.stats_of = monster
        elif entry := _entry(move, names):
            pressed = isinstance(move, Revoke) if isinstance(move, Grant | Revoke) else None
            menu.add(entry[0], Button(entry[1], MakeEffect(effect_data(move)), pressed))
    return menu


def _trait_order(move: Effect) -> int:
    return TRAITS.index(move.trait) if isinstance(move, Grant | Revoke) else -1


def monster_facts(monster: Monster) -> list[Text]:
    facts: list[object] = [*points_in_words(monster)]
    if level := level_text(monster):
        facts.append(level)
    if monster.attack_cost:
        facts.append(msg("pays {points} LP to attack", points=monster.attack_cost))
    facts += [TRAIT_NAMES[trait] for trait in TRAITS if trait in monster.traits]
    card = find_monster(monster.name)
    return [joined(facts, " · "), *([card.summary] if card and card.summary else [])]


def _entry(move: Effect, names: Names) -> tuple[Text, Text] | None:
    match move:
        case Summon() if move.monster.zone in EXTRA_ZONES:
            return msg("To an Extra Monster Zone"), SIDE_NAMES[move.side]
        case Summon(side="defender"):
            return msg("Summon"), msg("To the defender's side")
        case Summon():
            return msg("Summon"), msg("To the turn player's side")
        case Leave():
            return _LEAVING, DESTINATION_NAMES[move.to]
        case Control():
            return msg("Control"), msg("Change sides")
        case Swap():
            return msg("Control"), msg("Trade with {monster}", monster=names[move.monsters[1]])
        case Turn():
            return _TURNING, POSITION_NAMES[move.to]
        case Move(zone=zone) if zone in EXTRA_ZONES:
            return msg("Move"), msg("Extra Monster Zone {number}", number=EXTRA_ZONES.index(zone) + 1)
        case Move():
            return msg("Move"), msg("Zone {zone}", zone=move.zone)
        case Grant() | Revoke():
            return msg("Traits"), TRAIT_NAMES[move.trait]
        case Redirect():
            return msg("Attack"), msg("Redirect the attack here")
        case ForceBattle():
            return msg("Attack"), msg("Force a battle with it")
    return None
