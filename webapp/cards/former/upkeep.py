"""Traits that follow from the state of the field, and the effects that keep them up to date."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from webapp.engine import Board, Effect, Grant, Monster, Revoke, Trait

from ..printed import find_monster
from .duel import Duel, Lasting
from .kinds import is_card, is_six_samurai, is_type, level_of

Demand = tuple[tuple[str, Trait], bool]  # a monster must have this trait, or must lack it


def _face_up_from(board: Board, atk: int) -> bool:
    return all(other.position != "set" and (other.atk or 0) >= atk for other in board.defender)


def _has_fellow_samurai(board: Board, _: Monster) -> bool:
    return any(
        other.position != "set" and is_six_samurai(other) and not is_card(other, "The Six Samurai - Yariza")
        for other in board.attacker
    )


_DIRECT_WHILE: dict[str | None, Callable[[Board, Monster], bool]] = {
    "Shadowslayer": lambda board, _: all(other.position != "attack" for other in board.defender),
    "Drillago": lambda board, _: _face_up_from(board, 1600),
    "Cyber Tutu": lambda board, tutu: _face_up_from(board, (tutu.atk or 0) + 1),
    "The Six Samurai - Yariza": _has_fellow_samurai,
}

_GUARD = "Marauding Captain"

# Own effects whose condition is not followed here, so the trait counts only where a scenario states it.
_STATED: dict[str | None, frozenset[Trait]] = {
    "Amphibious Bugroth MK-3": frozenset({"direct"}),
    "The Legendary Fisherman": frozenset({"untargetable"}),
    "Soul-Absorbing Bone Tower": frozenset({"untargetable", "unattackable"}),
    "Superheavy Samurai Stealth Ninja": frozenset({"direct"}),
}


@lru_cache(maxsize=1024)
def follows_the_field(name: str | None) -> bool:
    """Whether this monster's own effect can change a trait when the field changes."""
    card = find_monster(name)
    return card is not None and (card.name.en in _DIRECT_WHILE or card.name.en == _GUARD)


def upkeep(before: Duel, after: Duel) -> Iterator[Effect]:
    """The trait changes that the step from one state to the other brings with it.

    Only a demand that changed has an effect, so a trait that was set by hand stays as it is until then.
    """
    old, new = demands(before), demands(after)
    for key in old | new:
        monster_id, trait = key
        monster = after.board.find(monster_id)
        if monster is None or old.get(key) == new.get(key):
            continue
        wanted = new[key] if key in new else _has_when_released(after, monster, trait)
        if wanted != (trait in monster.traits):
            yield Grant(monster_id, trait) if wanted else Revoke(monster_id, trait)


def demands(duel: Duel) -> dict[tuple[str, Trait], bool]:
    """Later demands overrule earlier ones: what a Spell or Trap grants survives a silence."""
    found = dict(_by_silence(duel))
    found.update(_by_monsters(duel))
    for card in duel.lasting:
        found.update(((monster_id, trait), True) for monster_id, trait in _granted_by(card, duel))
    return found


def direct_needs_a_card(duel: Duel, monster: Monster) -> bool:
    """Whether the monster's direct attack can be owed to a Spell or Trap that the scenario does not show."""
    card = find_monster(monster.name)
    built_in = card is not None and ("direct" in card.traits or card.name.en in _DIRECT_WHILE)
    return "direct" in monster.traits and not built_in and not duel.under("Battle Teleportation", monster.id)


def _own_traits(duel: Duel, monster: Monster) -> frozenset[Trait]:
    """The traits that come from the monster's own effects. For an unknown one, all that it came with."""
    came_with = duel.arrivals[monster.id][1].traits
    card = find_monster(monster.name)
    return came_with & (card.traits | _STATED.get(card.name.en, frozenset())) if card else came_with


def _has_when_released(duel: Duel, monster: Monster, trait: Trait) -> bool:
    if trait in ("direct", "untargetable"):
        # On the first board these may stand for the very condition that has just ended.
        return trait in _own_traits(duel, monster)
    return trait in duel.arrivals[monster.id][1].traits


def _by_silence(duel: Duel) -> Iterator[Demand]:
    for monster in duel.board.monsters:
        if duel.silenced(monster.id):
            yield from (((monster.id, trait), False) for trait in sorted(_own_traits(duel, monster)))


def _by_monsters(duel: Duel) -> Iterator[Demand]:
    board = duel.board
    for monster in board.attacker:
        card = find_monster(monster.name)
        if card and (condition := _DIRECT_WHILE.get(card.name.en)):
            holds = bool(board.defender) and condition(board, monster) and not duel.silenced(monster.id)
            yield (monster.id, "direct"), holds
    face_up = [monster for monster in board.defender if monster.position != "set"]
    for captain in face_up:
        if is_card(captain, _GUARD) and not duel.silenced(captain.id):
            for other in face_up:
                if other is not captain and is_type(other, "Warrior"):
                    yield (other.id, "untargetable"), True


def _granted_by(card: Lasting, duel: Duel) -> Iterator[tuple[str, Trait]]:
    match card.name, card.monster:
        case "Gravity Bind", _:
            for monster in duel.board.monsters:
                if monster.id in card.held or (level_of(monster) or 0) >= 4:
                    yield monster.id, "cannot_attack"
        case "Spellbinding Circle" | "Fiendish Chain", str(held):
            yield held, "cannot_attack"
        case "Safe Zone", str(shielded):
            yield shielded, "no_direct"
        case "Battle Teleportation", str(psychic):
            yield psychic, "direct"
        case "Rise to Full Height", named:
            yield from ((other.id, "unattackable") for other in duel.board.defender if other.id != named)
