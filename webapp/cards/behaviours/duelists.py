"""Monsters on the field whose effects turn on an attack or a battle."""

from collections.abc import Iterator
from functools import partial

from webapp.engine import Effect, ForceBattle, Grant, Leave, Monster, Side, Trait, Turn
from webapp.i18n import msg

from ..behaviour import Activation, Behaviour, Standing, Use, Uses, add_atk, destroy, fixed
from ..duel import Duel, Lasting, Stays
from .answers import negate_this_attack
from .negations import negate_a_spell
from .phrases import needs_attacker_atk, special_summoned_label

_ACCESSCODE_ATK = 2300


def _borrelsword_turns(now: Activation) -> Uses:
    def resolution(target: str, duel: Duel) -> list[Effect]:
        turn = [Turn(target, "defense")] if duel.face_up(target) else []
        return [*turn, Grant(now.user.id, "attacks_twice")]

    for monster in now.targets():
        if monster.position == "attack" and now.duel.catalogue.frame_of(monster) != "link":
            label = msg("Turn {monster}, gain a second attack", monster=now.name(monster))
            yield Use(label, partial(resolution, monster.id), (monster.id,))
    return msg("{card} needs a monster in attack position that can be turned.", card=now.card.name)


def _borrelsword_drains(now: Activation) -> Uses:
    def resolution(target_id: str, duel: Duel) -> list[Effect]:
        dragon, target = duel.face_up(now.source), duel.face_up(target_id)
        if not (dragon and target and target.atk):
            return []
        return [add_atk(dragon, target.atk - target.atk // 2), add_atk(target, -(target.atk // 2))]

    target = now.attack_target
    if now.duel.attacking == now.source and target and target.position != "set":
        label = msg("Take half the ATK of {monster}", monster=now.name(target))
        yield Use(label, partial(resolution, target.id), (target.id,))
    return msg("{card} takes ATK only when it declares an attack on a face-up monster.", card=now.card.name)


def _utopia_falls(now: Activation) -> Uses:
    if now.attack_target == now.user and now.duel.materials(now.user.id) <= 0:
        label = msg("Destroy {card}", card=now.name(now.user))
        yield Use(label, partial(destroy, by=now.by, monsters=[now.user]))
    return None


def _hope_harbinger_steps_in(now: Activation) -> Uses:
    attacker = now.duel.board.find(now.duel.attacking)
    if attacker and attacker.atk is None:
        return needs_attacker_atk(now)
    if attacker and now.attack_target != now.user:
        yield Use(msg("Battle the attacker at once"), fixed(ForceBattle(now.user.id)))
    return msg("{card} steps in only when it is not the attack target already.", card=now.card.name)


def _hope_harbinger_avenges(now: Activation) -> Uses:
    def resolution(target: str, points: int, duel: Duel) -> list[Effect]:
        monster = duel.face_up(target)
        return [add_atk(monster, points)] if monster else []

    def original_atk(monster: Monster) -> int:
        return (catalogue.monster(monster.name) or monster).atk or 0

    catalogue = now.duel.catalogue
    lost = (gone.monster for gone in now.duel.just_left if gone.destroyed and gone.owner == now.by)
    points = max((original_atk(each) for each in lost if catalogue.frame_of(each) == "xyz"), default=0)
    for monster in now.targets(now.by, face_up=True) if points else ():
        if catalogue.frame_of(monster) == "xyz":
            label = msg("Give {monster} {points} ATK", monster=now.name(monster), points=points)
            yield Use(label, partial(resolution, monster.id, points), (monster.id,))
    return None


def _avramax_gains(now: Activation) -> Uses:
    def resolution(foe_id: str, duel: Duel) -> list[Effect]:
        avramax, foe = duel.face_up(now.source), duel.board.find(foe_id)
        return [add_atk(avramax, foe.atk or 0)] if avramax and foe else []

    own, other = now.battling
    if now.duel.state.in_damage_step and own == now.user and other:
        label = msg("Give {monster} {points} ATK", monster=now.name(now.user), points=other.atk or 0)
        yield Use(special_summoned_label(now, label, other), partial(resolution, other.id))
    return msg("{card} gains ATK only in the Damage Step of its battle with a monster.", card=now.card.name)


def _avramax_in_the_graveyard(now: Activation) -> Uses:
    if any(
        (gone.owner, gone.place) == (now.by, "graveyard")
        and gone.by != now.by
        and gone.monster.id not in now.duel.fetched
        and now.is_this_card(gone.monster)
        for gone in now.duel.just_left
    ):
        for monster in now.opposing + now.own:
            label = msg("Shuffle {monster} into the Deck", monster=now.name(monster))
            yield Use(label, fixed(Leave(monster.id, "deck")), (monster.id,))
    return None


def _avramax_draws_attacks(duel: Duel, side: Side, avramax: Monster) -> Iterator[Standing]:
    if side == "defender" and avramax.id not in duel.fetched:
        yield from (Standing(other.id, "untargetable") for other in duel.board.defender if other != avramax)


def _black_luster_soldier(now: Activation) -> Uses:
    battle = now.duel.just_fought
    if battle and battle.attacker.id == now.source and battle.target in battle.destroyed:
        yield Use(msg("Attack a second time in a row"))
    return msg(
        "{card} attacks again right after its attack has destroyed a monster. "
        "It banishes only in the Main Phase.",
        card=now.card.name,
    )


def _until_another_attacks(duel: Duel, card: Lasting) -> Iterator[tuple[str, Trait]]:
    attackers = [attack.by for attack in duel.state.phase.used]
    if card.monster and card.monster in attackers:
        since = attackers[attackers.index(card.monster) :]
        if set(since) == {card.monster}:
            yield card.monster, "attacks_twice"


BEHAVIOURS = {
    "Borrelsword Dragon": Behaviour(
        _borrelsword_turns,
        on_field=True,
        once_per="copy",
        bars_answer=lambda link, by, _: by != link.by,
        others={
            "drain": Behaviour(
                _borrelsword_drains, speed=1, when="attack_declared", on_field=True, once_per="copy"
            )
        },
    ),
    "Number 39: Utopia": Behaviour(
        negate_this_attack,
        when="attack_declared",
        on_field=True,
        detaches=1,
        others={"fall": Behaviour(_utopia_falls, when="targeted", on_field=True, threatens=True)},
    ),
    "Number 38: Hope Harbinger Dragon Titanic Galaxy": Behaviour(
        negate_a_spell,
        on_field=True,
        once_per="copy",
        negates=True,
        detaches=-1,
        others={
            "battle": Behaviour(
                _hope_harbinger_steps_in,
                speed=1,
                when="attack_declared",
                on_field=True,
                defender_only=True,
                detaches=1,
            ),
            "avenge": Behaviour(
                _hope_harbinger_avenges, speed=1, on_field=True, in_damage_step=True, once_per="attack"
            ),
        },
    ),
    "Mekk-Knight Crusadia Avramax": Behaviour(
        _avramax_gains,
        on_field=True,
        once_per="attack",
        in_damage_step=True,
        in_damage_calculation=True,
        stays=Stays("target", lends_atk=True),
        standing=_avramax_draws_attacks,
        eludes_targeting=True,
        others={
            "sent": Behaviour(_avramax_in_the_graveyard, speed=1, in_damage_step=True, once_per="attack")
        },
    ),
    "Black Luster Soldier - Envoy of the Beginning": Behaviour(
        _black_luster_soldier,
        on_field=True,
        once_per="copy",
        in_damage_step=True,
        stays=Stays("target", needs_face_up=True, grants=_until_another_attacks),
    ),
    "I:P Masquerena": Behaviour(main_phase_only=True),
    "Accesscode Talker": Behaviour(
        main_phase_only=True, own_atk_change=lambda arrived: max(0, (arrived.atk or 0) - _ACCESSCODE_ATK)
    ),
}
