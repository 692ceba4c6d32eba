"""Monsters whose effects apply without being activated."""

from collections.abc import Callable, Iterator

from webapp.engine import Battle, Monster, Side
from webapp.i18n import Localized, Text, msg

from ..behaviour import Behaviour, Standing
from ..duel import Duel
from ..printed import belongs_to, card_name, find_monster

SIX_SAMURAI = Localized("Six Samurai", "Sechs Samurai")


def _direct_while(condition: Callable[[Duel, Monster], bool]) -> Behaviour:
    def standing(duel: Duel, side: Side, monster: Monster) -> Iterator[Standing]:
        if side == "attacker":
            yield Standing(monster.id, "direct", bool(duel.board.defender) and condition(duel, monster))

    return Behaviour(standing=standing)


def _face_up_allies(duel: Duel, side: Side, monster: Monster) -> list[Monster]:
    return [other for other in duel.board.side(side) if other.id != monster.id and other.position != "set"]


def _are_namesakes(one: Monster, other: Monster) -> bool:
    return find_monster(one.name) is find_monster(other.name)


def _all_face_up_from(duel: Duel, atk: int) -> bool:
    return all(other.position != "set" and (other.atk or 0) >= atk for other in duel.board.defender)


def _shadowslayer(duel: Duel, _: Monster) -> bool:
    return all(other.position != "attack" for other in duel.board.defender)


def _drillago(duel: Duel, _: Monster) -> bool:
    return not duel.has_trap("defender") and _all_face_up_from(duel, 1600)


def _cyber_tutu(duel: Duel, tutu: Monster) -> bool:
    return _all_face_up_from(duel, (tutu.atk or 0) + 1)


def _yariza(duel: Duel, yariza: Monster) -> bool:
    allies = _face_up_allies(duel, "attacker", yariza)
    return any(belongs_to(ally, SIX_SAMURAI) and not _are_namesakes(ally, yariza) for ally in allies)


def _marauding_captain(duel: Duel, side: Side, captain: Monster) -> Iterator[Standing]:
    for ally in _face_up_allies(duel, side, captain) if side == "defender" else ():
        if duel.catalogue.type_of(ally) == "Warrior":
            yield Standing(ally.id, "untargetable")


def _bone_tower(duel: Duel, side: Side, tower: Monster) -> Iterator[Standing]:
    allies = _face_up_allies(duel, side, tower)
    if side == "defender" and any(duel.catalogue.type_of(ally) == "Zombie" for ally in allies):
        yield Standing(tower.id, "untargetable")


def _legendary_fisherman(duel: Duel, side: Side, fisherman: Monster) -> Iterator[Standing]:
    """Its being untargetable stands for Umi, which also lets attacks pass it."""

    def lets_attacks_pass(monster: Monster) -> bool:
        hidden = "untargetable" in monster.traits and monster.position != "set"
        return hidden and _are_namesakes(monster, fisherman) and not duel.silenced(monster.id)

    if side == "defender" and all(map(lets_attacks_pass, duel.board.defender)):
        yield from (Standing(monster.id, "direct") for monster in duel.board.attacker)


def _shell_special_summoned(shell: Monster) -> Monster:
    return shell._replace(atk=1800, level=4) if (shell.atk, shell.level) == (2800, 8) else shell


def _anki_caveat(battle: Battle, _: Monster) -> Text | None:
    caveat = msg(
        "{card} deals half the damage when it attacks directly by its effect; that is not counted here.",
        card=card_name("Masked HERO Anki"),
    )
    return caveat if battle.target is None else None


def _stealth_ninja_caveat(battle: Battle, ninja: Monster) -> Text | None:
    caveat = msg(
        "{card} battles with its DEF when it attacks from defense position; that is not counted here.",
        card=card_name("Superheavy Samurai Stealth Ninja"),
    )
    return caveat if ninja == battle.attacker and ninja.position == "defense" else None


def _ojama_token_caveat(battle: Battle, token: Monster) -> Text | None:
    caveat = msg(
        "{card} deals its player 300 damage when it is destroyed; that is not counted here.",
        card=card_name("Ojama Token"),
    )
    return caveat if token in battle.destroyed else None


BEHAVIOURS = {
    "Ojama Token": Behaviour(battle_caveat=_ojama_token_caveat),
    "Shadowslayer": _direct_while(_shadowslayer),
    "Drillago": _direct_while(_drillago),
    "Cyber Tutu": _direct_while(_cyber_tutu),
    "The Six Samurai - Yariza": _direct_while(_yariza),
    "Marauding Captain": Behaviour(standing=_marauding_captain),
    "Soul-Absorbing Bone Tower": Behaviour(standing=_bone_tower, stated_traits=frozenset({"untargetable"})),
    "The Legendary Fisherman": Behaviour(
        standing=_legendary_fisherman, stated_traits=frozenset({"untargetable"})
    ),
    "Amphibious Bugroth MK-3": Behaviour(stated_traits=frozenset({"direct"})),
    "Qliphort Shell": Behaviour(
        special_summoned=_shell_special_summoned,
        own_atk_change=lambda shell: -1000 if shell.level == 4 else 0,
    ),
    "Masked HERO Anki": Behaviour(battle_caveat=_anki_caveat),
    "Superheavy Samurai Stealth Ninja": Behaviour(
        stated_traits=frozenset({"direct"}), battle_caveat=_stealth_ninja_caveat
    ),
}
