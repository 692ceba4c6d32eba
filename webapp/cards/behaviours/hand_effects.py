"""Monsters that act from the hand or the graveyard."""

from collections.abc import Callable
from functools import partial
from itertools import product

from webapp.engine import Effect, Leave, Monster, NegateAttack, Summon
from webapp.i18n import Localized, Text, joined, msg

from ..behaviour import Activation, Behaviour, Use, Uses, add_atk, fixed
from ..duel import Due, Duel, Stays
from ..printed import belongs_to
from .answers import negate_this_attack
from .arriving import FACE_UP, no_room, printed, summon_all
from .phrases import needs_battle_phase, special_summoned_label

_BLACKWING = Localized("Blackwing", "Schwarzflügel")
_TRAGOEDIA_PER_CARD = 600
_HAND_SIZES = range(7)


def _battle_damage(now: Activation) -> int:
    """What this player has just taken. One monster from the hand may answer it, and no second."""
    battle, duel = now.duel.just_fought, now.duel
    answered = any(
        (usage.by, usage.attack) == (now.by, duel.attack)
        and (other := duel.catalogue.behaviour(usage.card.name.en))
        and other.from_hand
        and usage.card.speed == 1
        for usage in duel.usages
    )
    return battle.damage if battle and battle.damage_to == now.by and not answered else 0


def _gorz(now: Activation) -> Uses:
    def controls_nothing(duel: Duel) -> bool:
        return not duel.has_trap(now.by) and not duel.board.side(now.by)

    def resolution(monsters: list[Monster], duel: Duel) -> list[Summon]:
        return summon_all(now, now.by, monsters, duel) if controls_nothing(duel) else []

    damage, battle = _battle_damage(now), now.duel.just_fought
    if damage and battle and battle.target is None and controls_nothing(now.duel):
        for own, tokens in product(FACE_UP, repeat=2):
            # The frame is stated, since a stored quiz knows only the cards that it names.
            token = printed("Emissary of Darkness Token", tokens)._replace(
                atk=damage, def_=damage, frame="token"
            )
            monsters = [printed("Gorz the Emissary of Darkness", own), token]
            label = msg(
                "Summon it {position}, the token {other}", position=FACE_UP[own], other=FACE_UP[tokens]
            )
            yield Use(label, partial(resolution, monsters), mode=f"{own}/{tokens}")
    needs = msg(
        "{card} comes right after a direct attack has dealt damage, if its player controls no cards.",
        card=now.card.name,
    )
    too_early = msg("It is too early while the attack is under way, so it causes no replay.")
    return joined((needs, too_early)) if now.duel.attacking else needs


def _tragoedia(now: Activation) -> Uses:
    if not _battle_damage(now):
        return msg("{card} comes right after its player has taken battle damage.", card=now.card.name)
    for position, cards in product(FACE_UP, _HAND_SIZES) if now.duel.room(now.by) else ():
        points = cards * _TRAGOEDIA_PER_CARD
        monster = printed("Tragoedia", position)._replace(atk=points, def_=points)
        label = msg(
            "Summon it {position} (hand: {cards}, {points} ATK/DEF)",
            position=FACE_UP[position],
            cards=cards,
            points=points,
        )
        yield Use(label, partial(summon_all, now, now.by, [monster]), mode=f"{position}/{cards}")
    return no_room(now)


def _bystial(now: Activation) -> Uses:
    if not now.opposing:
        return msg("{card} is a Quick Effect only while the other side has a monster.", card=now.card.name)
    for position, words in FACE_UP.items() if now.duel.room(now.by) else ():
        summon = partial(summon_all, now, now.by, [printed(now.card.name.en or "", position)])
        yield Use(msg("Summon it {position}", position=words), summon, mode=position)
    return no_room(now)


def _druiswurm_in_the_graveyard(now: Activation) -> Uses:
    sent = (gone for gone in now.duel.just_left if (gone.owner, gone.place) == (now.by, "graveyard"))
    if not any(now.is_this_card(gone.monster) for gone in sent):
        return None
    for monster in now.targets(now.opponent):
        label = msg("Send {monster} to the graveyard", monster=now.name(monster))
        yield Use(special_summoned_label(now, label, monster), fixed(Leave(monster.id)), (monster.id,))
    return None


def _only_in_the_damage_step(now: Activation) -> Text:
    return msg("{card} works only in the Damage Step, before damage calculation.", card=now.card.name)


def _boost(now: Activation, own: Monster, points: Callable[[Duel], int | None]) -> Use:
    def resolution(duel: Duel) -> list[Effect]:
        monster, gain = duel.on(now.by, own.id), points(duel)
        return [add_atk(monster, gain)] if monster and gain else []

    label = msg("Give {monster} {points} ATK", monster=now.name(own), points=points(now.duel) or 0)
    return Use(label, resolution, (own.id,))


def _honest(now: Activation) -> Uses:
    own, other = now.battling
    if not now.duel.state.in_damage_step:
        return _only_in_the_damage_step(now)
    if own and other and (own.attribute or "").upper() == "LIGHT":
        yield _boost(now, own, lambda duel: foe.atk if (foe := duel.on(now.opponent, other.id)) else None)
    return msg("{card} needs its player's LIGHT monster to battle a monster.", card=now.card.name)


def _kalut(now: Activation) -> Uses:
    own, _ = now.battling
    if not now.duel.state.in_damage_step:
        return _only_in_the_damage_step(now)
    if own and belongs_to(own, _BLACKWING):
        yield _boost(now, own, lambda _: 1400)
    return msg("{card} needs its player's Blackwing to attack or be attacked.", card=now.card.name)


def _necro_gardna_in_advance(now: Activation) -> Uses:
    if now.duel.state.phase.ended:
        return needs_battle_phase(now)
    if not now.duel.attacking:
        yield Use(msg("Negate the next attack"))
    return None


BEHAVIOURS = {
    "Gorz the Emissary of Darkness": Behaviour(
        _gorz, from_hand=True, summons=True, in_damage_step=True, once_per="attack"
    ),
    "Tragoedia": Behaviour(
        _tragoedia,
        from_hand=True,
        summons=True,
        in_damage_step=True,
        once_per="attack",
        own_atk_change=lambda arrived: arrived.atk or 0,
    ),
    "Honest": Behaviour(_honest, from_hand=True, in_damage_step=True),
    "Blackwing - Kalut the Moon Shadow": Behaviour(_kalut, from_hand=True, in_damage_step=True),
    "Necro Gardna": Behaviour(
        negate_this_attack,
        from_hand=True,
        defender_only=True,
        others={
            "next": Behaviour(
                _necro_gardna_in_advance,
                defender_only=True,
                stays=Stays(due=Due("declaration", "due/negation", lambda *_: [NegateAttack()])),
            )
        },
    ),
    "Bystial Magnamhut": Behaviour(_bystial, from_hand=True, summons=True, once_per="name"),
    "Bystial Druiswurm": Behaviour(
        _bystial,
        from_hand=True,
        summons=True,
        once_per="name",
        others={
            "sent": Behaviour(
                _druiswurm_in_the_graveyard, speed=1, once_per="name", in_damage_step=True, destroys=()
            )
        },
    ),
    "Nibiru, the Primal Being": Behaviour(from_hand=True, main_phase_only=True),
}
