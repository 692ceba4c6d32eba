"""One moment of a game, as a spectator sees it."""

from collections.abc import Mapping
from typing import NamedTuple

from webapp.engine import Board, Ruling, Side
from webapp.game import Game, Names

from ..board import field_at, field_of


class Scene(NamedTuple):
    board: Board
    names: Names
    life_points: Mapping[Side, int]
    attacker: str | None = None  # None if no attack is to be seen
    target: str | None = None  # an id or "direct"; None once it has left


def scene_at(ruling: Ruling, names: Names, frame: int = -1) -> Scene:
    state = ruling.frames[frame].state
    scene = Scene(state.board, names, field_at(ruling, names, reveal=False, frame=frame).life_points)
    # An attack that was stopped is still drawn: whether it stopped is the verdict.
    over = state.verdict.outcome not in ("continues", "replay", "stopped")
    if over or state.attacker is None or state.attacker not in state.board.attacker:
        return scene
    return scene._replace(attacker=state.attacker.id, target=state.target)


def scene_of(game: Game, frame: int = -1) -> Scene:
    if game.declared:
        return scene_at(game.ruling, game.names, frame)
    return Scene(game.board, game.names, field_of(game.board, game.names).life_points)
