"""Cards that change a monster's position, control, ATK or traits."""

from collections.abc import Callable, Iterator
from functools import partial

from webapp.engine import ChangeLp, Control, Effect, Leave, Monster, Stats, Trait, Turn
from webapp.i18n import Text, msg

from ..behaviour import Activation, Behaviour, Use, Uses, add_atk
from ..duel import Duel, Lasting, Stays
from .phrases import needs_face_up_opponent


def _while_face_up(label: Text, target: Monster, change: Callable[[Monster, Duel], Effect]) -> Use:
    def resolution(duel: Duel) -> list[Effect]:
        monster = duel.face_up(target.id)
        return [change(monster, duel)] if monster else []

    return Use(label, resolution, (target.id,))


def _turn(monster: Monster, _: Duel) -> Effect:
    return Turn(monster.id, "defense" if monster.position == "attack" else "attack")


def _add_atk(points: int, monster: Monster, _: Duel) -> Effect:
    return add_atk(monster, points)


def _gives_its_monster(*traits: Trait) -> Callable[[Duel, Lasting], list[tuple[str, Trait]]]:
    return lambda _, card: [(card.monster, trait) for trait in traits] if card.monster else []


def _no_face_up_target(now: Activation) -> Text:
    return msg("{card} needs a face-up monster that it can target.", card=now.card.name)


def _book_of_moon(now: Activation) -> Uses:
    for monster in now.targets(face_up=True):
        if now.duel.catalogue.frame_of(monster) not in ("token", "link"):
            label = msg("Turn {monster} face-down", monster=now.name(monster))
            yield _while_face_up(label, monster, lambda monster, _: Turn(monster.id, "set"))
    return msg("{card} needs a face-up monster that it can target, and not a token.", card=now.card.name)


def _enemy_controller(now: Activation) -> Uses:
    def take(monster_id: str, duel: Duel) -> list[Effect]:
        return [Control(monster_id)] if duel.on(now.opponent, monster_id) and duel.face_up(monster_id) else []

    for monster in now.targets(now.opponent, face_up=True):
        if now.duel.catalogue.frame_of(monster) != "link":
            yield _while_face_up(msg("Turn {monster}", monster=now.name(monster)), monster, _turn)
        for tribute in now.own:
            label = msg(
                "Tribute {tribute}, take {monster}", tribute=now.name(tribute), monster=now.name(monster)
            )
            yield Use(label, partial(take, monster.id), (monster.id, tribute.id), (Leave(tribute.id),))
    return needs_face_up_opponent(now)


def _windstorm_of_etaqua(now: Activation) -> Uses:
    def resolution(duel: Duel) -> list[Effect]:
        return [
            _turn(monster, duel) for monster in duel.board.side(now.opponent) if monster.position != "set"
        ]

    if any(m.position != "set" and now.duel.catalogue.frame_of(m) != "link" for m in now.opposing):
        yield Use(msg("Turn the other side's monsters"), resolution)
    return needs_face_up_opponent(now)


def _shrink(now: Activation) -> Uses:
    def halve_original_atk(monster: Monster, duel: Duel) -> Effect:
        arrived, card = duel.arrivals[monster.id].monster, duel.catalogue.monster(monster.name)
        # A monster that arrived at another Level, like Qliphort Shell, has another original ATK too.
        as_printed = card and arrived.level in (None, card.level)
        if card and card.frame == "token" and card.atk is None:
            return Stats(monster.id, 0)  # its original ATK of "?" counts as 0
        original = card.atk or 0 if card and as_printed else arrived.atk or monster.atk or 0
        halved = any((each.card, each.monster) == (now.card, monster.id) for each in duel.lasting)
        return _add_atk(0 if halved else -(original // 2), monster, duel)

    for monster in now.targets(face_up=True):
        label = msg("Halve the ATK of {monster}", monster=now.name(monster))
        yield _while_face_up(label, monster, halve_original_atk)
    return _no_face_up_target(now)


def _rush_recklessly(now: Activation) -> Uses:
    for monster in now.targets(face_up=True):
        label = msg("Give {monster} 700 ATK", monster=now.name(monster))
        yield _while_face_up(label, monster, partial(_add_atk, 700))
    return _no_face_up_target(now)


def _forbidden_chalice(now: Activation) -> Uses:
    for monster in now.targets(face_up=True):
        label = msg("Give {monster} 400 ATK, effects off", monster=now.name(monster))
        yield _while_face_up(label, monster, partial(_add_atk, 400))
    return _no_face_up_target(now)


def _skill_drain(now: Activation) -> Uses:
    if now.duel.state.lp.of(now.by) > 1000:
        yield Use(msg("Switch monster effects off"), cost=(ChangeLp(now.by, -1000),))
    return msg("{card} needs more than {lp} LP to pay its cost.", card=now.card.name, lp=1000)


def _gravity_bind(now: Activation) -> Uses:
    yield Use(msg("Hold every monster from Level 4"))
    return None


def _hold_from_level_4(duel: Duel, _: Lasting) -> Iterator[tuple[str, Trait]]:
    for monster in duel.board.monsters:
        level = duel.catalogue.level_of(monster)
        # A monster of unknown Level is held if the scenario says so.
        if "cannot_attack" in monster.traits if level is None else level >= 4:
            yield monster.id, "cannot_attack"


def _safe_zone(now: Activation) -> Uses:
    for monster in now.targets(now.by):
        if monster.position == "attack":
            yield Use(msg("Shield {monster}", monster=now.name(monster)), targets=(monster.id,))
    return msg("{card} needs a monster in attack position on its player's side.", card=now.card.name)


def _battle_teleportation(now: Activation) -> Uses:
    psychics = [m for m in now.own if m.position != "set" and now.duel.catalogue.type_of(m) == "Psychic"]
    if len(psychics) == 1 and not now.duel.shielded(psychics[0].id, now.by):
        label = msg("Let {monster} attack directly", monster=now.name(psychics[0]))
        yield Use(label, targets=(psychics[0].id,))
    return msg("{card} needs exactly one face-up Psychic on its player's side.", card=now.card.name)


def _spellbinding_circle(now: Activation) -> Uses:
    for monster in now.targets(now.opponent):
        yield Use(msg("Hold {monster}", monster=now.name(monster)), targets=(monster.id,))
    return msg("{card} needs a monster on the other side that it can target.", card=now.card.name)


def _fiendish_chain(now: Activation) -> Uses:
    for monster in now.targets(face_up=True):
        if now.duel.catalogue.frame_of(monster) not in ("normal", "token"):
            yield Use(msg("Hold {monster}", monster=now.name(monster)), targets=(monster.id,))
    return msg("{card} needs a face-up Effect Monster that it can target.", card=now.card.name)


BEHAVIOURS = {
    "Book of Moon": Behaviour(_book_of_moon),
    "Enemy Controller": Behaviour(_enemy_controller),
    "Windstorm of Etaqua": Behaviour(_windstorm_of_etaqua),
    "Shrink": Behaviour(_shrink, in_damage_step=True, stays=Stays("target", needs_face_up=True)),
    "Rush Recklessly": Behaviour(_rush_recklessly, in_damage_step=True),
    "Forbidden Chalice": Behaviour(
        _forbidden_chalice, in_damage_step=True, stays=Stays("target", needs_face_up=True, silences=True)
    ),
    "Skill Drain": Behaviour(_skill_drain, stays=Stays(silences=True)),
    "Gravity Bind": Behaviour(_gravity_bind, stays=Stays(grants=_hold_from_level_4)),
    "Safe Zone": Behaviour(
        _safe_zone,
        stays=Stays(
            "target",
            needs_face_up=True,
            leaves_with_monster=True,
            takes_monster_along=True,
            shields=True,
            grants=_gives_its_monster("no_direct", "indestructible"),
        ),
    ),
    "Battle Teleportation": Behaviour(
        _battle_teleportation, stays=Stays("target", needs_face_up=True, grants=_gives_its_monster("direct"))
    ),
    "Spellbinding Circle": Behaviour(
        _spellbinding_circle,
        stays=Stays("target", holds_position=True, grants=_gives_its_monster("cannot_attack")),
    ),
    "Fiendish Chain": Behaviour(
        _fiendish_chain,
        stays=Stays("target", needs_face_up=True, silences=True, grants=_gives_its_monster("cannot_attack")),
    ),
}
