"""A learner's stored `LearnerSummary`, so that no page has to go through years of answers.

It is caught up when it is read, from the practice answers after its `until` and from the attempts that are
marked `changed`. It is worked out anew when its past is no longer true: an exam or a vote hides or shows
answers (its `basis`), an answer arrives that is older than `until`, or two learners are combined.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, insert, or_, select, update

from webapp.quiz import mastery, rating
from webapp.quiz.mastery import ScoredTry
from webapp.quiz.rating import Outcome
from webapp.quiz.summary import NOTHING_YET, LearnerSummary, RunTotals

from . import tables as t
from .columns import EPOCH
from .database import Database
from .errors import NotFound, StoreUnavailable
from .learners import lock_learner
from .practice import OUTCOME, PUZZLES
from .progress import ANSWERS, EXAM_IS_SHOWN, MARK_IS_SHOWN
from .projector import UNDER_VOTE
from .tries import IS_FIRST_IN_RUN

# Going through fewer answers than this again costs less than a write.
SAVE_AFTER = 16


class _SetAnswer(NamedTuple):
    attempt_id: int
    summed: int
    set_id: str
    run: int
    version: str
    exam_id: int | None
    concepts: tuple[str, ...]
    correct: bool
    at: datetime
    shown: bool


class _Reading(NamedTuple):
    """A summary, and the first tries from which it is caught up."""

    basis: list[Any]
    start: LearnerSummary
    until: datetime
    in_sets: list[_SetAnswer]  # of whole attempts, so also some that `start` holds already
    in_practice: list[ScoredTry]
    rated: list[Outcome]  # of `in_practice`, in order
    solved: list[datetime]  # when a puzzle was first won


_A, _P, _S = t.attempts, t.practice_answers, t.summaries
_LEARNER = bindparam("learner_id", type_=t.learners.c.id.type)
_STORED = select(_S.c.basis, _S.c.until, _S.c.summary).where(_S.c.learner_id == _LEARNER)
_IN_SETS = (
    select(*_A.c["id", "summed", "set_id", "run", "version", "exam_id"])
    .add_columns(*t.answers.c["concepts", "correct", "answered_at"], MARK_IS_SHOWN)
    .select_from(ANSWERS)
    .where(_A.c.learner_id == _LEARNER, IS_FIRST_IN_RUN)
)
_IN_CHANGED = _IN_SETS.where(_A.c.changed)
_IS_LATER = (_P.c.learner_id == _LEARNER) & (_P.c.answered_at > bindparam("until"))
_IN_PRACTICE = select(*_P.c["seed", "concepts", "correct", "answered_at"]).where(
    _IS_LATER, _P.c.try_number == 1
)
_RATED = (
    select(*_P.c["seed", "response", "correct", "hint_used"])
    .where(_IS_LATER, _P.c.try_number == 1, _P.c.seed.startswith(OUTCOME))
    .order_by(_P.c.answered_at, _P.c.seed)
)
_EARLIER = _P.alias("earlier")
_WON_BEFORE = exists().where(
    _EARLIER.c.learner_id == _P.c.learner_id,
    _EARLIER.c.seed == _P.c.seed,
    _EARLIER.c.try_number < _P.c.try_number,
    _EARLIER.c.correct,
)
_SOLVED = select(_P.c.answered_at).where(
    _IS_LATER, or_(*map(_P.c.seed.startswith, PUZZLES)), _P.c.correct, ~_WON_BEFORE
)
_SHOWN_EXAMS = (
    select(_A.c.id)
    .join(t.assignments)
    .where(_A.c.learner_id == _LEARNER, _A.c.exam_id.is_not(None), EXAM_IS_SHOWN)
)
_OPEN_VOTES = UNDER_VOTE.with_only_columns(t.projections.c.id)
_SUMMED = update(_A).where(_A.c.id == bindparam("attempt")).values(summed=bindparam("count"), changed=False)


def of_learner(db: Database, learner_id: int, held_back: Sequence[int] = ()) -> LearnerSummary:
    """Sums up the first tries of every run and of practice, except those that an exam or vote hides.

    `held_back` are the ids of closed exams to leave out too, as `classroom.visibility` names them.
    """
    with db.read() as connection:
        reading = _read(connection, learner_id, held_back)
    summary = _caught_up(reading)
    if len(reading.in_sets) + len(reading.in_practice) >= SAVE_AFTER:
        # The page is right without it, so a full disk or an erased learner is no reason to fail.
        with suppress(StoreUnavailable, NotFound), db.write() as connection:
            lock_learner(connection, learner_id)
            if _read(connection, learner_id, held_back) == reading:
                _save(connection, learner_id, reading, summary)
    return summary


def _read(connection: Connection, learner_id: int, held_back: Sequence[int]) -> _Reading:
    learner = {"learner_id": learner_id, "held_back": held_back}
    # First, so that a summary which another request saves just now fails the comparison below.
    in_sets = [_SetAnswer(*row) for row in connection.execute(_IN_CHANGED, learner)]
    stored = connection.execute(_STORED, learner).first()
    methods = mastery.METHOD, rating.METHOD
    basis = [*methods, *(sorted(connection.scalars(ids, learner)) for ids in (_SHOWN_EXAMS, _OPEN_VOTES))]
    if stored and stored.basis == basis and _none_came_late(in_sets, stored.until):
        start, until = LearnerSummary.from_data(stored.summary), stored.until
    else:
        start, until = NOTHING_YET, EPOCH
        in_sets = [_SetAnswer(*row) for row in connection.execute(_IN_SETS, learner)]
    later = {**learner, "until": until}
    in_practice = [ScoredTry.of(*row) for row in connection.execute(_IN_PRACTICE, later)]
    rated = [
        Outcome(name, facts["puzzle"], facts["difficulty"], won, hinted)
        for name, facts, won, hinted in connection.execute(_RATED, later)
    ]
    solved = sorted(connection.scalars(_SOLVED, later))
    return _Reading(basis, start, until, sorted(in_sets), sorted(in_practice), rated, solved)


def _none_came_late(answers: Sequence[_SetAnswer], until: datetime) -> bool:
    # An answer is timed before it is committed, and the clocks of two servers differ.
    earlier = Counter(each.attempt_id for each in answers if each.at <= until)
    return all(earlier[each.attempt_id] == each.summed for each in answers)


def _caught_up(reading: _Reading) -> LearnerSummary:
    shown = [each for each in reading.in_sets if each.shown]
    later = [
        ScoredTry.of(each.set_id, each.concepts, each.correct, each.at)
        for each in shown
        if each.at > reading.until
    ]
    marks: dict[tuple[str, int, str], list[bool]] = {}
    for each in shown:
        if each.exam_id is None:
            marks.setdefault((each.set_id, each.run, each.version), []).append(each.correct)
    runs = [RunTotals(*run, len(correct), sum(correct)) for run, correct in marks.items()]
    return reading.start.updated([*later, *reading.in_practice], runs, reading.rated, len(reading.solved))


def _save(connection: Connection, learner_id: int, reading: _Reading, summary: LearnerSummary) -> None:
    times = [each.at for each in reading.in_sets] + [each.at for each in reading.in_practice] + reading.solved
    values = {"basis": reading.basis, "until": max(reading.until, *times), "summary": summary.as_data()}
    connection.execute(delete(_S).where(_S.c.learner_id == learner_id))
    connection.execute(insert(_S), {"learner_id": learner_id, **values})
    if counts := Counter(each.attempt_id for each in reading.in_sets):
        connection.execute(_SUMMED, [{"attempt": attempt, "count": n} for attempt, n in counts.items()])
