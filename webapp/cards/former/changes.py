"""Cards that change a monster's position, control, ATK or traits."""

from collections.abc import Callable
from functools import partial

from webapp.engine import MAX_POINTS, Control, Effect, Grant, Leave, Monster, Stats, Trait, Turn
from webapp.i18n import Text, msg

from ..printed import find_monster
from .activation import Activation, Rule, Way, Ways, just, name_of
from .duel import Duel
from .kinds import has_effect, is_token, is_type


def _while_face_up(label: Text, target: Monster, change: Callable[[Monster, Duel], Effect]) -> Way:
    def resolution(duel: Duel) -> list[Effect]:
        monster = duel.face_up(target.id)
        return [change(monster, duel)] if monster else []

    return Way(label, resolution, target.id)


def _turn(monster: Monster, _: Duel) -> Effect:
    return Turn(monster.id, "defense" if monster.position == "attack" else "attack")


def _grant(trait: Trait, monster: Monster, _: Duel) -> Effect:
    return Grant(monster.id, trait)


def _add_atk(points: int, monster: Monster, _: Duel) -> Effect:
    return Stats(monster.id, None if monster.atk is None else max(0, min(monster.atk + points, MAX_POINTS)))


def _halve_original_atk(monster: Monster, duel: Duel) -> Effect:
    card = find_monster(monster.name)
    original = card.atk if card else duel.arrivals[monster.id][1].atk or monster.atk or 0
    return _add_atk(0 if duel.under("Shrink", monster.id) else -(original // 2), monster, duel)


def _no_face_up_target(now: Activation) -> Text:
    return msg("{card} needs a face-up monster that it can target.", card=now.card.name)


def _no_face_up_opponent(now: Activation) -> Text:
    return msg("{card} needs a face-up monster on the other side that it can affect.", card=now.card.name)


def _book_of_moon(now: Activation) -> Ways:
    for monster in now.targets(face_up=True):
        if not is_token(monster):
            label = msg("Turn {monster} face-down", monster=name_of(monster))
            yield _while_face_up(label, monster, lambda monster, _: Turn(monster.id, "set"))
    return msg("{card} needs a face-up monster that it can target, and not a token.", card=now.card.name)


def _enemy_controller(now: Activation) -> Ways:
    def take(monster_id: str, duel: Duel) -> list[Effect]:
        return [Control(monster_id)] if duel.on(now.opponent, monster_id) and duel.face_up(monster_id) else []

    for monster in now.targets(now.opponent, face_up=True):
        yield _while_face_up(msg("Turn {monster}", monster=name_of(monster)), monster, _turn)
        for tribute in now.own:
            label = msg(
                "Tribute {tribute}, take {monster}", tribute=name_of(tribute), monster=name_of(monster)
            )
            yield Way(label, partial(take, monster.id), monster.id, (Leave(tribute.id),))
    return _no_face_up_opponent(now)


def _windstorm_of_etaqua(now: Activation) -> Ways:
    def resolution(duel: Duel) -> list[Effect]:
        return [
            _turn(monster, duel) for monster in duel.board.side(now.opponent) if monster.position != "set"
        ]

    if any(monster.position != "set" for monster in now.opposing):
        yield Way(msg("Turn the other side's monsters"), resolution)
    return _no_face_up_opponent(now)


def _shrink(now: Activation) -> Ways:
    for monster in now.targets(face_up=True):
        label = msg("Halve the ATK of {monster}", monster=name_of(monster))
        yield _while_face_up(label, monster, _halve_original_atk)
    return _no_face_up_target(now)


def _rush_recklessly(now: Activation) -> Ways:
    for monster in now.targets(face_up=True):
        label = msg("Give {monster} 700 ATK", monster=name_of(monster))
        yield _while_face_up(label, monster, partial(_add_atk, 700))
    return _no_face_up_target(now)


def _forbidden_chalice(now: Activation) -> Ways:
    for monster in now.targets(face_up=True):
        label = msg("Give {monster} 400 ATK, effects off", monster=name_of(monster))
        yield _while_face_up(label, monster, partial(_add_atk, 400))
    return _no_face_up_target(now)


# What the next two do to each monster is in `upkeep`, since it holds for later arrivals too.
def _skill_drain(now: Activation) -> Ways:
    yield Way(msg("Switch monster effects off"), just())
    return None


def _gravity_bind(now: Activation) -> Ways:
    yield Way(msg("Hold every monster from Level 4"), just())
    return None


def _safe_zone(now: Activation) -> Ways:
    for monster in now.targets(now.by):
        if monster.position == "attack":
            label = msg("Shield {monster}", monster=name_of(monster))
            yield _while_face_up(label, monster, partial(_grant, "no_direct"))
    return msg("{card} needs a monster in attack position on its player's side.", card=now.card.name)


def _battle_teleportation(now: Activation) -> Ways:
    psychics = [monster for monster in now.own if monster.position != "set" and is_type(monster, "Psychic")]
    if len(psychics) == 1 and not now.duel.shielded(psychics[0].id, now.by):
        label = msg("Let {monster} attack directly", monster=name_of(psychics[0]))
        yield _while_face_up(label, psychics[0], partial(_grant, "direct"))
    return msg("{card} needs exactly one face-up Psychic on its player's side.", card=now.card.name)


def _spellbinding_circle(now: Activation) -> Ways:
    for monster in now.targets(now.opponent):
        label = msg("Hold {monster}", monster=name_of(monster))
        yield Way(label, just(Grant(monster.id, "cannot_attack")), monster.id)
    return msg("{card} needs a monster on the other side that it can target.", card=now.card.name)


def _fiendish_chain(now: Activation) -> Ways:
    for monster in now.targets(face_up=True):
        if has_effect(monster):
            label = msg("Hold {monster}", monster=name_of(monster))
            yield _while_face_up(label, monster, partial(_grant, "cannot_attack"))
    return msg("{card} needs a face-up Effect Monster that it can target.", card=now.card.name)


RULES = {
    "Book of Moon": Rule(_book_of_moon),
    "Enemy Controller": Rule(_enemy_controller),
    "Windstorm of Etaqua": Rule(_windstorm_of_etaqua),
    "Shrink": Rule(_shrink, in_damage_step=True),
    "Rush Recklessly": Rule(_rush_recklessly, in_damage_step=True),
    "Forbidden Chalice": Rule(_forbidden_chalice, in_damage_step=True),
    "Skill Drain": Rule(_skill_drain),
    "Gravity Bind": Rule(_gravity_bind),
    "Safe Zone": Rule(_safe_zone),
    "Battle Teleportation": Rule(_battle_teleportation),
    "Spellbinding Circle": Rule(_spellbinding_circle),
    "Fiendish Chain": Rule(_fiendish_chain),
}
