"""The moves that can be made by hand, for the board, the solver and the grader alike."""

from collections.abc import Collection, Iterable, Iterator

from webapp.engine import (
    DESTINATIONS,
    EFFECT_NAMES,
    POSITIONS,
    SIDES,
    TRAITS,
    Board,
    Chain,
    Control,
    Effect,
    EndBattlePhase,
    Grant,
    Leave,
    Link,
    Monster,
    Move,
    NegateAttack,
    Redirect,
    Revoke,
    Side,
    Stats,
    Summon,
    Swap,
    Turn,
    opposite,
)


def legal_moves(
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
                yield from _moves_of(board, side, monster, allow)
    if only is None:
        yield from (effect for effect in (NegateAttack(), EndBattlePhase()) if effect.do in allow)


def as_chain(effect: Effect) -> Chain:
    """A move made by hand is a chain of its own, played by the defender."""
    return Chain((Link("defender", (effect,)),))


def _fits(board: Board, side: Side, zone: int | None = None) -> bool:
    free = board.free_zones(side)
    return zone in free if zone else bool(free)


def _moves_of(board: Board, side: Side, monster: Monster, allow: Collection[str]) -> Iterator[Effect]:
    id_ = monster.id
    if "leave" in allow:
        yield from (Leave(id_, to) for to in DESTINATIONS)
    if "control" in allow and _fits(board, opposite(side)):
        yield Control(id_)
    if "swap" in allow:
        yield from (Swap((id_, other.id)) for other in board.side(opposite(side)))
    if "position" in allow:
        yield from (Turn(id_, to) for to in POSITIONS if to != monster.position)
    if "stats" in allow:
        yield Stats(id_, atk=monster.atk // 2 if monster.atk else 1000)
    if "move" in allow:
        yield from (Move(id_, zone) for zone in board.free_zones(side))
    if "grant" in allow:
        yield from (Grant(id_, trait) for trait in TRAITS if trait not in monster.traits)
    if "revoke" in allow:
        yield from (Revoke(id_, trait) for trait in TRAITS if trait in monster.traits)
    if "redirect" in allow and side == "defender":
        yield Redirect(id_)
