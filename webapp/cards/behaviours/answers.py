"""Cards that answer the attack itself: they stop it, move it or let it pass."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from webapp.engine import (
    ChangeLp,
    Effect,
    EndBattlePhase,
    Leave,
    Monster,
    NegateAttack,
    NoBattleDamage,
    Redirect,
    Trait,
)
from webapp.i18n import Localized, Text, msg

from ..behaviour import Activation, Behaviour, Use, Uses, destroy, fixed
from ..duel import Duel, Lasting, Stays
from ..printed import belongs_to
from .phrases import needs_own_monster

_CRYSTAL_BEAST = Localized("Crystal Beast", "Kristallungeheuer")


def _at_attacker(
    now: Activation, label: Callable[[Text], Text], effects: Callable[[Monster, Duel], Iterable[Effect]]
) -> Uses:
    """A card that targets the attacking monster, and does nothing once that is no longer attacking."""
    attacker = now.duel.board.find(now.duel.attacking)
    if attacker and now.duel.can_target(attacker, now.by):
        yield Use(
            label(now.name(attacker)),
            lambda duel: effects(attacker, duel) if duel.attacking else (),
            (attacker.id,),
        )
    return msg("{card} needs an attacking monster that it can target.", card=now.card.name)


def _sakuretsu_armor(now: Activation) -> Uses:
    return _at_attacker(
        now,
        lambda name: msg("Destroy {card}", card=name),
        lambda attacker, duel: destroy(duel, now.by, [attacker]),
    )


def _dimensional_prison(now: Activation) -> Uses:
    return _at_attacker(
        now,
        lambda name: msg("Banish {monster}", monster=name),
        lambda attacker, _: [Leave(attacker.id, "banished")],
    )


def _magic_cylinder(now: Activation) -> Uses:
    def effects(attacker: Monster, duel: Duel) -> list[Effect]:
        atk = duel.board.locate(attacker.id)[1].atk
        return [NegateAttack(), ChangeLp("attacker", -atk)] if atk else [NegateAttack()]

    return _at_attacker(now, lambda name: msg("Negate the attack of {monster}", monster=name), effects)


def _negate_attack(now: Activation) -> Uses:
    return _at_attacker(
        now,
        lambda _: msg("Negate the attack and end the Battle Phase"),
        lambda *_: [NegateAttack(), EndBattlePhase()],
    )


def negate_this_attack(now: Activation) -> Uses:
    """Without targeting the attacker."""
    if now.duel.attacking:
        yield Use(msg("Negate this attack"), fixed(NegateAttack()))
    return None


def _threatening_roar(now: Activation) -> Uses:
    yield Use(msg("Bar further attack declarations"))
    return None


def _bar_declarations(duel: Duel, _: Lasting) -> Iterator[tuple[str, Trait]]:
    return ((monster.id, "cannot_declare") for monster in duel.board.attacker)


def _waboku(now: Activation) -> Uses:
    yield Use(msg("Ward off battle damage"), fixed(NoBattleDamage(now.by)))
    return None


def _survive_battles(duel: Duel, card: Lasting) -> Iterator[tuple[str, Trait]]:
    return ((monster.id, "indestructible") for monster in duel.board.side(card.by))


def _redirect_label(now: Activation, monster: Monster) -> Text:
    return msg("Move the attack to {monster}", monster=now.name(monster))


def _shift(now: Activation) -> Uses:
    target = now.attack_target
    for monster in now.targets(now.by) if target else ():
        if monster != target and now.can_redirect_to(monster):
            yield Use(_redirect_label(now, monster), fixed(Redirect(monster.id)), (monster.id,))
    return msg("{card} needs the attack target and another monster that can be attacked.", card=now.card.name)


def _rise_to_full_height(now: Activation) -> Uses:
    for monster in now.targets(now.by):
        label = msg("Allow attacks on {monster} only", monster=now.name(monster))
        yield Use(label, targets=(monster.id,))
    return needs_own_monster(now)


def _guard_the_others(duel: Duel, card: Lasting) -> Iterator[tuple[str, Trait]]:
    yield from ((other.id, "unattackable") for other in duel.board.defender if other.id != card.monster)
    yield from ((monster.id, "no_direct") for monster in duel.board.attacker)


def _amber_mammoth(now: Activation) -> Uses:
    def resolution(mammoth: str, duel: Duel) -> list[Effect]:
        return [Redirect(mammoth)] if duel.face_up(mammoth) else []

    target = now.attack_target
    if target and target.position != "set" and belongs_to(target, _CRYSTAL_BEAST):
        for monster in filter(now.is_this_card, now.own):
            if monster != target and monster.position != "set" and now.can_redirect_to(monster):
                label = _redirect_label(now, monster)
                yield Use(label, partial(resolution, monster.id), (monster.id,), source=monster.id)
    return msg(
        "{card} must be face-up while another face-up Crystal Beast is the attack target.", card=now.card.name
    )


def _vengeful_shinobi(now: Activation) -> Uses:
    target = now.attack_target
    if target and target.position == "attack" and now.is_this_card(target):
        yield Use(msg("Draw a card"), targets=(target.id,), source=target.id)
    return msg("{card} must be in attack position and the attack target.", card=now.card.name)


BEHAVIOURS = {
    "Sakuretsu Armor": Behaviour(_sakuretsu_armor, defender_only=True, threatens=True),
    "Dimensional Prison": Behaviour(_dimensional_prison, defender_only=True),
    "Magic Cylinder": Behaviour(_magic_cylinder, defender_only=True),
    "Negate Attack": Behaviour(_negate_attack, defender_only=True),
    "Threatening Roar": Behaviour(
        _threatening_roar, defender_only=True, stays=Stays(grants=_bar_declarations)
    ),
    "Waboku": Behaviour(_waboku, stays=Stays(grants=_survive_battles)),
    "Shift": Behaviour(_shift, defender_only=True),
    "Rise to Full Height": Behaviour(
        _rise_to_full_height,
        from_graveyard=True,
        defender_only=True,
        stays=Stays("target", outlasts_monster=True, grants=_guard_the_others),
    ),
    "Crystal Beast Amber Mammoth": Behaviour(_amber_mammoth, defender_only=True),
    "Vengeful Shinobi": Behaviour(_vengeful_shinobi, defender_only=True),
}
