"""Rated puzzles: the one that is dealt to a learner, and how it counts.

A puzzle's outcome is stored apart from its game, as soon as it is certain: at a hint, at the first move that
throws the win away, or at the end. Starting over in another tab or another format therefore gains nothing.
"""

from typing import NamedTuple

from webapp.engine import Rules
from webapp.i18n import msg
from webapp.quiz.answers import Response
from webapp.quiz.model import Question
from webapp.quiz.puzzles.lines import line_of
from webapp.quiz.puzzles.pool import pool
from webapp.quiz.rating import Standing
from webapp.refusals import Refused
from webapp.store import Database, practice
from webapp.store.learners import Learner
from webapp.store.tries import Graded
from webapp.store.viewers import Viewer

from .course import summary_of
from .devices import Device, learner_on
from .practice import Drill, drill_named


class RatedDeal(NamedTuple):
    """One puzzle in a learner's series, as its address says it."""

    rules: Rules
    number: int
    puzzle_id: str

    @property
    def outcome_name(self) -> str:
        return f"{practice.OUTCOME}{self.number}:{self.puzzle_id}"


class NotDealt(Refused):
    def __init__(self) -> None:
        super().__init__(msg("This is no longer your next puzzle. Reload the page to get that."), 409)


def standing_of(db: Database, learner: Learner | None) -> Standing:
    return summary_of(db, learner).standing


def next_deal(standing: Standing, learner: Learner | None, rules: Rules) -> RatedDeal:
    return RatedDeal(rules, standing.played + 1, standing.next_puzzle(learner.id if learner else 0).id)


def drill_of(db: Database, viewer: Viewer, deal: RatedDeal) -> Drill:
    """The puzzle, if it is the learner's next or an earlier one. Raises `NotDealt`."""
    rules, number, puzzle_id = deal
    learner = viewer.learner
    if not _is_decided(db, learner, deal) and deal != next_deal(standing_of(db, learner), learner, rules):
        raise NotDealt

    def from_the_pool() -> Question:
        if puzzle_id not in pool():  # it was left unfinished, and has been dropped since
            raise NotDealt
        return pool()[puzzle_id].question(rules)

    return drill_named(db, viewer, f"{practice.RATED}{number}:{puzzle_id}:{rules}", rules, from_the_pool)


def count(
    db: Database, device: Device, deal: RatedDeal, drill: Drill, moves: Response, *, hinted: bool
) -> None:
    """Stores the puzzle's outcome if this decides it. Call it before showing the hint or the reply."""
    if _is_decided(db, drill.viewer.learner, deal):
        return
    line = line_of(drill.question, moves)
    can_win = line.node.wins and not hinted
    if line.is_over or not can_win:
        facts = {"puzzle": deal.puzzle_id, "difficulty": pool()[deal.puzzle_id].difficulty}
        learner = drill.viewer.learner or learner_on(db, device)
        practice.record(db, learner.id, deal.outcome_name, 1, Graded(facts, can_win, hint_used=hinted), {})


def change_by(standing: Standing, deal: RatedDeal) -> int | None:
    """How far the puzzle has moved the rating, if it is decided and one of the recent ones."""
    changes = (each for each in standing.recent if each.name == deal.outcome_name)
    return next((each.after - each.before for each in changes), None)


def _is_decided(db: Database, learner: Learner | None, deal: RatedDeal) -> bool:
    return learner is not None and practice.get(db, learner.id, deal.outcome_name) is not None
