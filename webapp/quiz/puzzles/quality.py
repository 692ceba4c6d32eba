"""What makes a puzzle worth setting: a replay decides it, and guessing seldom wins it."""

from collections.abc import Iterator
from itertools import chain

from webapp.engine import Chain, Choose, Ruling

from .lines import Line
from .moves import LatePick, Pass

MAX_LUCK = 0.25
LEVELS = (1, 2, 3, 4)


def difficulty(start: Line) -> int:
    """From 1 to 4: the moves of the winning line at which one can go wrong.

    All passes count as one, and a pick on resolution belongs to the move that played its card.
    """
    plies = [ply for ply in start.played_out().own_plies if not isinstance(ply.move, LatePick)]
    critical = [ply.move for ply in plies if not all(child.wins for child in ply.before.node.children)]
    return min(len(critical) - max(0, critical.count(Pass()) - 1), LEVELS[-1])


def is_won_by_passing(line: Line) -> bool:
    while Pass() in line.position.moves:
        line = line.then(line.position.moves.index(Pass())).answered()
    return line.is_over and line.node.wins


def replay_decides(start: Line) -> bool:
    """Whether a replay decides the winning line, or defeats a losing move beside it."""
    winning = start.played_out()
    return any(map(turns_on_a_replay, chain([winning], winning.slips())))


def turns_on_a_replay(line: Line) -> bool:
    """Whether the winner of this finished line owes something to a replay."""
    if line.position.winner == "defender":
        return any(_thwarting(line.position.game.ruling)) or any(_choices_that_count(line, "defender"))
    return any(_choices_that_count(line, "attacker"))


def _choices_that_count(line: Line, winner: str) -> Iterator[bool]:
    """For each choice in a replay, whether the winner needed it, or the loser had a better one."""
    for before, move, after in line.plies:
        if isinstance(move, Choose):
            outcomes = {
                other.option: child.wins
                for other, child in zip(before.position.moves, before.node.children, strict=True)
                if isinstance(other, Choose)
            }
            going_on = outcomes.get(before.position.game.ruling.state.target or "")
            if before.position.player == winner:
                yield len(set(outcomes.values())) > 1 and going_on != after.node.wins
            else:
                yield len(set(outcomes.values())) > 1 and move.option != "cancel"


def _thwarting(ruling: Ruling) -> Iterator[bool]:
    """For each replay, whether it took the attack off its target, or let a card answer it anew."""
    timeline = ruling.scenario.timeline
    for due, chosen in zip(ruling.frames, ruling.frames[1:], strict=False):
        verdict = due.state.verdict
        if chosen.kind == "choice" and chosen.step is not None and verdict.cause != "attacker_lost":
            answers = (step for step in timeline[chosen.step + 1 :][:1] if isinstance(step, Chain))
            yield due.state.target not in (verdict.options or ())
            yield any(link.when for step in answers for link in step.links)
