"""Monsters that remove other cards, and cards that remove several at once."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from webapp.engine import Effect, Leave, Monster, Summon
from webapp.i18n import Text, msg

from ..behaviour import Activation, Behaviour, Use, Uses, destroy, fixed
from ..duel import Duel
from ..printed import card_name, find_monster, folded
from .arriving import printed
from .phrases import needs_face_up_opponent
from .summons import in_either_position

_SET_CARD = msg("a Set card")
_Pair = tuple[Monster | None, Monster | None]  # None stands for a Set Spell or Trap


def _banish(now: Activation, monster: Monster) -> Text:
    return msg("Banish {monster}", monster=now.name(monster))


def _ids(monsters: Sequence[Monster | None]) -> tuple[str, ...]:
    return tuple(monster.id for monster in monsters if monster)


def _destroy_both(now: Activation, pair: _Pair) -> Use:
    one, other = (now.name(monster) if monster else _SET_CARD for monster in pair)
    label = msg("Destroy {one} and {other}", one=one, other=other)
    return Use(label, partial(destroy, by=now.by, monsters=[m for m in pair if m]), _ids(pair))


def _little_knight(now: Activation) -> Uses:
    def resolution(ids: tuple[str, ...], duel: Duel) -> list[Effect]:
        return [Leave(id_, "banished") for id_ in ids] if all(map(duel.board.find, ids)) else []

    if not now.below or now.below[-1].by == now.by:
        return msg(
            "{card} must be chained directly to a card or effect of the other player. "
            "An attack declaration is neither.",
            card=now.card.name,
        )
    for one, own in combinations(now.targets(face_up=True), 2):
        if own in now.own:
            label = msg("Banish {one} and {other}", one=now.name(one), other=now.name(own))
            yield Use(label, partial(resolution, (one.id, own.id)), (one.id, own.id))
    return msg("{card} needs two face-up monsters that it can target.", card=now.card.name)


def _fenrir(now: Activation) -> Uses:
    def resolution(target: str, duel: Duel) -> list[Effect]:
        return [Leave(target, "banished")] if duel.on(now.opponent, target) else []

    duel = now.duel
    declared = duel.attacking == now.source and "attack_declared" in now.ruling.state.windows
    # A link made by hand may be a monster's effect.
    used = (duel.catalogue.effect(link.card) for link in duel.just_resolved if link.by == now.opponent)
    if not declared and not any(card is None or card.frame == "effect" for card in used):
        return msg(
            "{card} banishes when it declares an attack, or right after a chain "
            "in which the other player used a monster effect.",
            card=now.card.name,
        )
    for monster in now.targets(now.opponent, face_up=True):
        yield Use(_banish(now, monster), partial(resolution, monster.id), (monster.id,))
    return needs_face_up_opponent(now)


def _mirrorjade(now: Activation) -> Uses:
    def resolution(meant: str, duel: Duel) -> list[Effect]:
        # It does not target, so it must take another monster if the intended one is gone.
        others = duel.board.side(now.opponent) + duel.board.side(now.by)
        monster = duel.board.find(meant) or next(iter(others), None)
        return [Leave(monster.id, "banished")] if monster else []

    for monster in now.opposing + now.own:
        yield Use(_banish(now, monster), partial(resolution, monster.id), (monster.id,))
    return None


def _phoenix_enforcer(now: Activation) -> Uses:
    for pair in combinations((*now.opposing, *now.own, None), 2):
        if pair[1] not in now.opposing:
            yield _destroy_both(now, pair)
    return None


def _zeus(now: Activation) -> Uses:
    def resolution(duel: Duel) -> list[Effect]:
        return [Leave(monster.id) for monster in duel.board.monsters if monster.id != now.source]

    yield Use(msg("Send all other cards to the graveyard"), resolution)
    return None


def _icarus_attack(now: Activation) -> Uses:
    for bird in now.own:
        if now.duel.catalogue.type_of(bird) == "Winged Beast":
            for pair in combinations((*(m for m in now.targets() if m != bird), None), 2):
                use = _destroy_both(now, pair)
                label = msg("{action}, giving up {monster}", action=use.label, monster=now.name(bird))
                yield use._replace(label=label, targets=(*use.targets, bird.id), cost=(Leave(bird.id),))
    return msg("{card} needs a Winged Beast to Tribute, and two other cards to target.", card=now.card.name)


def _fusions(duel: Duel, one: Monster, other: Monster) -> Iterator[str]:
    """The bundled Fusion Monsters that these two can become."""
    pair, catalogue = (one, other), duel.catalogue
    attributes = {(monster.attribute or "").upper() for monster in pair}
    types = {catalogue.type_of(monster) for monster in pair}
    if len(attributes) > 1 or "" in attributes:
        return
    if attributes == {"DARK"} and all(catalogue.frame_of(monster) != "token" for monster in pair):
        yield "Starving Venom Fusion Dragon"
    names = {find_monster(monster.name) or folded(monster.name or monster.id) for monster in pair}
    if None not in types and len(types) > 1:
        yield "Mudragon of the Swamp"
    elif None not in types and len(names) > 1:
        yield "Garura, Wings of Resonant Life"


def _super_polymerization(now: Activation) -> Uses:
    for one, other in combinations([*(m for m in now.opposing if m.position != "set"), *now.own], 2):
        for name in _fusions(now.duel, one, other):
            sent = [Leave(one.id), Leave(other.id)]
            board = now.duel.after(sent).board
            if zones := board.free_zones(now.by) or board.free_extra_zones():
                fusion = printed(name, "attack")._replace(id=now.free_ids[0], zone=zones[0], frame="fusion")
                label = msg(
                    "Fuse {one} and {other} into {monster}",
                    one=now.name(one),
                    other=now.name(other),
                    monster=card_name(name),
                )
                yield Use(label, fixed(*sent, Summon(now.by, fusion)), (one.id, other.id), mode=name)
    return msg(
        "The Fusion Monsters that the trainer knows for {card} need two monsters of one Attribute. "
        "Make any other fusion by hand.",
        card=now.card.name,
    )


BEHAVIOURS = {
    "S:P Little Knight": Behaviour(_little_knight, on_field=True, once_per="name"),
    "Kashtira Fenrir": Behaviour(_fenrir, on_field=True, once_per="name"),
    "Mirrorjade the Iceblade Dragon": Behaviour(_mirrorjade, on_field=True, once_per="copy"),
    "Destiny HERO - Destroyer Phoenix Enforcer": Behaviour(
        _phoenix_enforcer, on_field=True, once_per="name", threatens=True
    ),
    "Divine Arsenal AA-ZEUS - Sky Thunder": Behaviour(_zeus, on_field=True, clears_traps=True, destroys=()),
    "Icarus Attack": Behaviour(_icarus_attack, threatens=True),
    "Super Polymerization": Behaviour(
        in_either_position(_super_polymerization), summons=True, destroys=(), bars_answer=lambda *_: True
    ),
}
