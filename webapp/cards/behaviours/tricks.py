"""Spells and Traps that bend this attack and the ones after it."""

from collections.abc import Iterator
from functools import partial

from webapp.engine import Control, Effect, ForceBattle, Grant, NegateAttack, Redirect, Trait, Turn
from webapp.i18n import Localized, Text, msg

from ..behaviour import Activation, Behaviour, Use, Uses, add_atk
from ..duel import Due, Duel, Lasting, Stays
from ..printed import belongs_to
from .arriving import no_room, printed, summon_all
from .phrases import needs_attacker_atk, needs_battle_phase, needs_own_monster

_AMAZONESS = Localized("Amazoness", "Amazonisch")
_SLIME = printed("Metal Reflect Slime", "defense")


def _double_or_nothing(now: Activation) -> Uses:
    state = now.duel.state
    last = next((link.effects for link in now.duel.just_resolved if not link.negated), ())
    attacker = state.attacker
    if not (attacker and state.verdict.cause == "attack_negated" and NegateAttack() in last):
        return msg("{card} needs an attack to have just been negated.", card=now.card.name)
    if state.phase.ended:
        return needs_battle_phase(now)
    if len(state.phase.used_by(attacker)) > 1:
        return msg(
            "{card} would give a third attack here, which the trainer cannot play.", card=now.card.name
        )
    if attacker in now.targets(face_up=True):
        yield Use(
            msg("Let {monster} attack again", monster=now.name(attacker)),
            lambda duel: [Grant(attacker.id, "attacks_twice")] if duel.face_up(attacker.id) else [],
            (attacker.id,),
        )
    return msg("{card} needs an attacking monster that it can target.", card=now.card.name)


def _double(duel: Duel, card: Lasting) -> Iterator[Effect]:
    attacker = duel.board.find(duel.attacking)
    if attacker and attacker.id == card.monster and attacker.atk:
        yield add_atk(attacker, attacker.atk)


def _not_doubled_yet(card: Lasting) -> Text:
    return msg(
        "{card} doubles the attacker's ATK in the Damage Step; that is not counted here.", card=card.card.name
    )


def _metal_reflect_slime(now: Activation) -> Uses:
    if now.duel.room(now.by):
        yield Use(msg("Summon it as a monster"), partial(summon_all, now, now.by, [_SLIME]))
    return no_room(now)


def _magical_arm_shield(now: Activation) -> Uses:
    def resolution(target: str, duel: Duel) -> list[Effect]:
        if not (duel.on(now.opponent, target) and duel.face_up(target) and duel.room(now.by)):
            return []
        return [Control(target), ForceBattle(target)]

    attacker = now.duel.state.attacker
    if not now.own:
        return needs_own_monster(now)
    if not now.duel.room(now.by):
        return no_room(now)
    if attacker and attacker.atk is None:
        return needs_attacker_atk(now)
    for monster in now.targets(now.opponent, face_up=True):
        points = monster.atk if monster.position == "attack" else monster.def_
        if monster != attacker and points is not None:
            label = msg("Take {monster} as a shield", monster=now.name(monster))
            yield Use(label, partial(resolution, monster.id), (monster.id,))
    return msg("{card} needs a face-up monster beside the attacker that it can target.", card=now.card.name)


def _give_back(duel: Duel, card: Lasting) -> Iterator[Effect]:
    if monster := duel.on(card.by, card.monster):
        yield Control(monster.id)


def _absolute_end(now: Activation) -> Uses:
    yield Use(msg("Make all attacks direct"), lambda duel: [Redirect("direct")] if duel.attacking else [])
    return None


def _only_direct_attacks(duel: Duel, _: Lasting) -> Iterator[tuple[str, Trait]]:
    yield from ((monster.id, "direct") for monster in duel.board.attacker)
    yield from ((monster.id, "untargetable") for monster in duel.board.defender)


def _amazoness_archers(now: Activation) -> Uses:
    def resolution(duel: Duel) -> Iterator[Effect]:
        for monster in duel.board.attacker:
            if monster.position != "attack":
                yield Turn(monster.id, "attack")
            yield from (add_atk(monster, -500), Grant(monster.id, "must_attack"))

    if any(monster.position != "set" and belongs_to(monster, _AMAZONESS) for monster in now.own):
        yield Use(msg("Force all to attack, with 500 ATK less"), resolution)
    return msg("{card} needs a face-up Amazoness on its player's side.", card=now.card.name)


BEHAVIOURS = {
    "Double or Nothing!": Behaviour(
        _double_or_nothing,
        stays=Stays(
            "target", needs_face_up=True, due=Due("damage_step", "due/doubling", _double, _not_doubled_yet)
        ),
        others={"due/doubling": Behaviour(stays=Stays("target", lends_atk=True))},
    ),
    "Metal Reflect Slime": Behaviour(
        _metal_reflect_slime,
        summons=True,
        stays=Stays("summoned", leaves_with_monster=True, takes_monster_along=True),
    ),
    "Magical Arm Shield": Behaviour(
        _magical_arm_shield,
        defender_only=True,
        stays=Stays("target", due=Due("phase_end", "due/return", _give_back)),
        others={"due/return": Behaviour()},
    ),
    "Absolute End": Behaviour(_absolute_end, defender_only=True, stays=Stays(grants=_only_direct_attacks)),
    "Amazoness Archers": Behaviour(_amazoness_archers, defender_only=True),
}
