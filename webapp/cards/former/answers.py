"""Cards that answer the attack itself: they stop it, move it or let it pass."""

from collections.abc import Callable, Iterable
from functools import partial

from webapp.engine import Effect, EndBattlePhase, Grant, Leave, Monster, NegateAttack, Redirect
from webapp.i18n import Text, msg

from .activation import Activation, Rule, Way, Ways, destroy, just, name_of
from .duel import Duel
from .kinds import is_card, is_crystal_beast


def _at_attacker(
    now: Activation, label: Callable[[Text], Text], effects: Callable[[Monster, Duel], Iterable[Effect]]
) -> Ways:
    """A card that targets the attacking monster, and does nothing once that is no longer attacking."""
    attacker = now.duel.board.find(now.duel.attacking)
    if attacker and not now.duel.shielded(attacker.id, now.by):
        yield Way(
            label(name_of(attacker)),
            lambda duel: effects(attacker, duel) if duel.attacking else (),
            attacker.id,
        )
    return msg("{card} needs an attacking monster that it can target.", card=now.card.name)


def _sakuretsu_armor(now: Activation) -> Ways:
    return _at_attacker(
        now,
        lambda name: msg("Destroy {card}", card=name),
        lambda attacker, duel: destroy(duel, now.by, [attacker]),
    )


def _dimensional_prison(now: Activation) -> Ways:
    return _at_attacker(
        now,
        lambda name: msg("Banish {monster}", monster=name),
        lambda attacker, _: [Leave(attacker.id, "banished")],
    )


def _magic_cylinder(now: Activation) -> Ways:
    return _at_attacker(
        now, lambda name: msg("Negate the attack of {monster}", monster=name), lambda *_: [NegateAttack()]
    )


def _negate_attack(now: Activation) -> Ways:
    return _at_attacker(
        now,
        lambda _: msg("Negate the attack and end the Battle Phase"),
        lambda *_: [NegateAttack(), EndBattlePhase()],
    )


def _threatening_roar(now: Activation) -> Ways:
    yield Way(msg("Bar further attack declarations"), just())
    return None


def _waboku(now: Activation) -> Ways:
    yield Way(msg("Ward off battle damage"), just())
    return None


def _redirect_label(monster: Monster) -> Text:
    return msg("Move the attack to {monster}", monster=name_of(monster))


def _shift(now: Activation) -> Ways:
    target = now.attack_target
    for monster in now.targets(now.by) if target else ():
        if monster != target and monster.can_be_target:
            yield Way(_redirect_label(monster), just(Redirect(monster.id)), monster.id)
    return msg("{card} needs the attack target and another monster that can be attacked.", card=now.card.name)


def _rise_to_full_height(now: Activation) -> Ways:
    def resolution(named: str, duel: Duel) -> list[Effect]:
        if not duel.on(now.by, named):
            return []
        others = [Grant(other.id, "unattackable") for other in duel.board.side(now.by) if other.id != named]
        return [*others, Grant(duel.attacking, "no_direct")] if duel.attacking else [*others]

    for monster in now.targets(now.by):
        label = msg("Allow attacks on {monster} only", monster=name_of(monster))
        yield Way(label, partial(resolution, monster.id), monster.id)
    return msg("{card} needs a monster on its player's side.", card=now.card.name)


def _amber_mammoth(now: Activation) -> Ways:
    def resolution(mammoth: str, duel: Duel) -> list[Effect]:
        return [Redirect(mammoth)] if duel.face_up(mammoth) else []

    target = now.attack_target
    if target and target.position != "set" and is_crystal_beast(target):
        for monster in now.own:
            ready = monster != target and monster.position != "set" and monster.can_be_target
            if ready and is_card(monster, "Crystal Beast Amber Mammoth"):
                yield Way(
                    _redirect_label(monster), partial(resolution, monster.id), monster.id, source=monster.id
                )
    return msg(
        "{card} must be face-up while another face-up Crystal Beast is the attack target.", card=now.card.name
    )


def _vengeful_shinobi(now: Activation) -> Ways:
    target = now.attack_target
    if target and target.position == "attack" and is_card(target, "Vengeful Shinobi"):
        yield Way(msg("Draw a card"), just(), target.id, source=target.id)
    return msg("{card} must be in attack position and the attack target.", card=now.card.name)


RULES = {
    "Sakuretsu Armor": Rule(_sakuretsu_armor, defender_only=True),
    "Dimensional Prison": Rule(_dimensional_prison, defender_only=True),
    "Magic Cylinder": Rule(_magic_cylinder, defender_only=True),
    "Negate Attack": Rule(_negate_attack, defender_only=True),
    "Threatening Roar": Rule(_threatening_roar),
    "Waboku": Rule(_waboku),
    "Shift": Rule(_shift, defender_only=True),
    "Rise to Full Height": Rule(_rise_to_full_height, defender_only=True),
    "Crystal Beast Amber Mammoth": Rule(_amber_mammoth, defender_only=True),
    "Vengeful Shinobi": Rule(_vengeful_shinobi, defender_only=True),
}
