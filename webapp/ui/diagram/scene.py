"""One moment of a game, as a spectator or one of its players sees it."""

from typing import NamedTuple

from webapp.engine import Board, Frame, LifePoints, Ruling, Side
from webapp.game import Game, Names


class Scene(NamedTuple):
    board: Board
    names: Names
    lp: LifePoints
    attacker: str | None = None  # None if no attack is to be seen
    target: str | None = None  # an id or "direct"; None once it has left
    you: Side | None = None  # the side that the learner plays


def scene_at(frame: Frame, names: Names) -> Scene:
    state = frame.state
    scene = Scene(state.board, names, state.lp)
    # An attack that was stopped is still drawn: whether it stopped is the verdict.
    over = state.verdict.outcome in ("cancelled", "fought")
    if over or state.attacker is None or state.attacker not in state.board.attacker:
        return scene
    return scene._replace(attacker=state.attacker.id, target=state.target)


def scene_of(game: Game, frame: int = -1) -> Scene:
    if not game.declared:
        return Scene(game.board, game.names, game.lp)
    return scene_at(undecided(game.ruling).frames[frame], game.names)


def undecided(ruling: Ruling) -> Ruling:
    """The ruling without a closing battle, whose result would give the verdict away."""
    return ruling._replace(frames=ruling.frames[:-1]) if ruling.frames[-1].kind == "battle" else ruling
