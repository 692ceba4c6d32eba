"""Connects the legal moves with the places where a card can be dropped."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from webapp.engine import (
    EXTRA_ZONES,
    SIDES,
    Board,
    Control,
    Effect,
    IllegalStep,
    Leave,
    Monster,
    Move,
    Side,
    Summon,
    Swap,
    named_by,
    opposite,
)
from webapp.game import Game, phase_effects, possible_effects
from webapp.i18n import Text, msg
from webapp.refusals import Refused
from webapp.ui.actions import Drop
from webapp.wording import Names, refusal

DRAGGABLE = ("summon", "leave", "control", "swap", "move")


def dragged_effects(game: Game, tray: Sequence[Monster] = (), only: str | None = None) -> Iterator[Effect]:
    """What a drag can do where every move is allowed."""
    return _dragged_effects(game.board, game.has_extra_zones, tray, only)


def _dragged_effects(
    board: Board, has_extra_zones: bool, tray: Sequence[Monster] = (), only: str | None = None
) -> Iterator[Effect]:
    yield from possible_effects(board, tray, DRAGGABLE, only)
    if has_extra_zones:
        yield from phase_effects(board, ("move",), only)


def dragged_zones(game: Game) -> dict[str, str]:
    """The `drop_zones` of all `dragged_effects`. They depend only on which zones are taken."""
    board = game.board
    taken = tuple(frozenset(monster.zone for monster in monsters) for monsters in board)
    zones = _zones_by_place(taken, game.has_extra_zones)
    return {monster.id: zones[f"{side}{monster.zone}"] for side in SIDES for monster in board.side(side)}


@lru_cache(maxsize=1024)  # under 3 MB, since a board has twelve zones
def _zones_by_place(taken: tuple[frozenset[int | None], ...], has_extra_zones: bool) -> dict[str, str]:
    board = Board(
        *(
            tuple(Monster(f"{side}{zone}", zone=zone) for zone in zones)
            for side, zones in zip(SIDES, taken, strict=True)
        )
    )
    return drop_zones(board, _dragged_effects(board, has_extra_zones))


def drop_zones(board: Board, moves: Iterable[Effect]) -> dict[str, str]:
    """For each card's id, the zones to light while it is held, separated by spaces."""
    sides = {monster.id: side for side in SIDES for monster in board.side(side)}
    zones: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for move in moves:
        if zone := _zone_of(move, sides):
            zones[named_by(move)[0]][zone] = None
    return {card: " ".join(found) for card, found in zones.items()}


def dropped_effect(drop: Drop, board: Board, moves: Iterable[Effect], names: Names) -> Effect:
    """Which of the held card's legal `moves` a drop means. Raises `Refused` with the reason if none."""
    zone, slot, onto = drop.zone, drop.slot, drop.onto
    if zone == "extra" and slot:
        slot += EXTRA_ZONES[0] - 1
    sides = {monster.id: side for side in SIDES for monster in board.side(side)}
    fitting = [move for move in moves if _zone_of(move, sides) == zone]
    for move in fitting:
        if isinstance(move, Summon):
            chosen = next((free for free in board.free_zones(move.side) if free == slot), None)
            return Summon(move.side, move.monster._replace(zone=move.monster.zone or chosen))
        if isinstance(move, Leave | Control):
            return move
        if (isinstance(move, Move) and move.zone == slot) or (
            isinstance(move, Swap) and onto in move.monsters
        ):
            return move
    if fitting and not slot and not onto:
        return fitting[0]
    raise Refused(_why_not(drop, board, sides, names, has_moves=bool(fitting)))


def _zone_of(move: Effect, sides: dict[str, Side]) -> str | None:
    match move:
        case Swap():
            return sides[move.monsters[1]]
        case Leave():
            return "graveyard"
        case Move():
            return "extra" if move.zone in EXTRA_ZONES else sides[move.monster]
        case Control():
            return opposite(sides[move.monster])
        case Summon():
            return move.side
    return None


def _why_not(drop: Drop, board: Board, sides: dict[str, Side], names: Names, *, has_moves: bool) -> Text:
    card, zone, from_tray = drop.card, drop.zone, drop.origin == "tray"
    if not from_tray and card not in sides:
        return refusal(IllegalStep("not_on_field", monster=card), names)
    if from_tray and zone == "graveyard":
        return msg("Only a monster on the field can go to the Graveyard.")
    if zone == "extra" and (from_tray or has_moves or not board.free_extra_zones()):
        return msg("Only a monster on the field can move to a free Extra Monster Zone.")
    stays = not from_tray and sides[card] == zone
    if has_moves:
        return (
            msg("That zone is taken.")
            if stays
            else msg("Drop it on the monster that it should trade sides with.")
        )
    for side in SIDES:
        if side == zone and not board.free_zones(side):
            return refusal(IllegalStep("side_full", side=side))
    return msg("That move is not allowed in this question.")
