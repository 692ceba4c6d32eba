"""What can be done to a board by hand, without naming a card."""

from collections.abc import Collection, Iterable, Iterator

from webapp.engine import (
    DESTINATIONS,
    EFFECT_NAMES,
    EXTRA_ZONES,
    POSITIONS,
    SIDES,
    TRAITS,
    Board,
    ChangeLp,
    Control,
    Effect,
    EndBattlePhase,
    ForceBattle,
    Grant,
    Leave,
    Monster,
    Move,
    NegateAttack,
    NoBattleDamage,
    Redirect,
    Revoke,
    Side,
    Stats,
    Summon,
    Swap,
    Turn,
    opposite,
)

# The traits that bear on a single attack.
_ATTACK_TRAITS = TRAITS[: TRAITS.index("must_attack") + 1]
PHASE_TRAITS = TRAITS[len(_ATTACK_TRAITS) :]
NEED_AN_ATTACK = (Redirect, NegateAttack, EndBattlePhase, ForceBattle, NoBattleDamage)


def possible_effects(
    board: Board,
    tray: Iterable[Monster] = (),
    allow: Collection[str] = EFFECT_NAMES,
    only: str | None = None,
) -> Iterator[Effect]:
    """Every allowed effect that this board can take, or with `only` those on the monster with that id.

    Tray monsters are summoned as they are, so leave out the used ones. `stats` comes with a single value.
    """
    if "summon" in allow:
        for monster in tray:
            if only in (None, monster.id) and not board.find(monster.id):
                yield from (Summon(side, monster) for side in SIDES if _fits(board, side, monster.zone))
    for side in SIDES:
        for monster in board.side(side):
            if only in (None, monster.id):
                yield from _effects_on(board, side, monster, allow)
    if only is None:
        yield from (effect for effect in (NegateAttack(), EndBattlePhase()) if effect.do in allow)


def phase_effects(
    board: Board, allow: Collection[str] = EFFECT_NAMES, only: str | None = None
) -> Iterator[Effect]:
    """What the whole Battle Phase adds to `possible_effects`. `lp` comes with a single value."""
    for monster in board.monsters:
        if only not in (None, monster.id):
            continue
        for trait in PHASE_TRAITS:
            change = Revoke(monster.id, trait) if trait in monster.traits else Grant(monster.id, trait)
            if change.do in allow:
                yield change
        if "move" in allow:
            yield from (Move(monster.id, zone) for zone in board.free_extra_zones())
        if "force_battle" in allow and monster in board.defender:
            yield ForceBattle(monster.id)
    if only is None:
        by_side = (effect for side in SIDES for effect in (NoBattleDamage(side), ChangeLp(side, -1000)))
        yield from (effect for effect in (Redirect("direct"), *by_side) if effect.do in allow)


def _fits(board: Board, side: Side, zone: int | None = None) -> bool:
    return board.is_free(side, zone) if zone else bool(board.free_zones(side))


def _makes_room(board: Board, monster: Monster) -> bool:
    """Whether the monster that it is swapped for finds a zone. An Extra Monster Zone is not handed on."""
    return monster.zone not in EXTRA_ZONES or _fits(board, board.locate(monster.id)[0])


def _effects_on(board: Board, side: Side, monster: Monster, allow: Collection[str]) -> Iterator[Effect]:
    id_ = monster.id
    if "leave" in allow:
        yield from (Leave(id_, to) for to in DESTINATIONS)
    if "control" in allow and _fits(board, opposite(side)):
        yield Control(id_)
    if "swap" in allow:
        others = (other for other in board.side(opposite(side)) if _makes_room(board, other))
        yield from (Swap((id_, other.id)) for other in others if _makes_room(board, monster))
    if "position" in allow and not monster.link_rating:
        yield from (Turn(id_, to) for to in POSITIONS if to != monster.position)
    if "stats" in allow:
        yield Stats(id_, atk=monster.atk // 2 if monster.atk else 1000)
    if "move" in allow:
        yield from (Move(id_, zone) for zone in board.free_zones(side))
    if "grant" in allow:
        yield from (Grant(id_, trait) for trait in _ATTACK_TRAITS if trait not in monster.traits)
    if "revoke" in allow:
        yield from (Revoke(id_, trait) for trait in _ATTACK_TRAITS if trait in monster.traits)
    if "redirect" in allow and side == "defender":
        yield Redirect(id_)
