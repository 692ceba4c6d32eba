"""The one question that a class has on its projector and on every phone, and the votes on it.

Each time a question is shown it gets votes of its own, so one done as homework can be asked afresh.
"""

import json
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from webapp.i18n import msg
from webapp.refusals import Refused

from . import tables as t
from .assignments import own_assignment
from .attempts import AttemptKey, OtherVersion, add_answer, last_run
from .classes import own_class
from .columns import Document, now
from .database import Database
from .errors import found
from .learners import lock_learner
from .tries import Graded
from .versions import keep_version

Phase = Literal["question", "tally", "reveal"]


class Projection(NamedTuple):
    id: int  # new for every question shown
    class_id: int
    assignment_id: int
    version: str
    question_id: str
    phase: Phase
    step: int  # how far the reveal has gone
    set_id: str

    @property
    def takes_votes(self) -> bool:
        return self.phase != "reveal"


class Vote(NamedTuple):
    response: Document
    correct: bool


class ResponseCount(NamedTuple):
    """A response, and how many learners gave it."""

    response: Document
    correct: bool
    learners: int


class VotingOver(Refused):
    def __init__(self) -> None:
        super().__init__(msg("The class has moved on, so this answer was not counted."))


_P, _V, _M = t.projections, t.votes, t.members
_PROJECTIONS = select(
    *_P.c["id", "class_id", "assignment_id", "version", "question_id", "phase", "step"],
    t.assignments.c.set_id,
).join_from(_P, t.assignments)
_OF_LEARNER = _PROJECTIONS.join(_M, _M.c.class_id == _P.c.class_id).where(
    _M.c.learner_id == bindparam("learner_id")
)
# What a learner's classes are voting on. No page may tell the learner its ruling, or how they did.
UNDER_VOTE = _OF_LEARNER.where(_P.c.phase != "reveal").with_only_columns(
    t.assignments.c.set_id, _P.c.question_id
)
_VOTE = (
    select(_V.c.response, _V.c.correct)
    .join_from(_V, _M)
    .where(_V.c.projection_id == bindparam("projection_id"), _M.c.learner_id == bindparam("learner_id"))
)


def show(
    db: Database,
    teacher_id: int,
    assignment_id: int,
    question_id: str,
    *,
    version: str,
    document: Document | None = None,
) -> Projection:
    """Opens a question for the class, in place of any other. Pass the `document` of a bundled set."""
    with db.write(lock="projector") as connection:
        assignment = own_assignment(connection, teacher_id, assignment_id)
        keep_version(connection, version, document)
        connection.execute(delete(_P).where(_P.c.class_id == assignment.class_id))
        shown = {"assignment_id": assignment_id, "version": version, "question_id": question_id}
        opened = insert(_P).values(class_id=assignment.class_id, phase="question", step=0, opened_at=now())
        connection.execute(opened.values(shown))
        return found(_of_class(connection, assignment.class_id))


def set_phase(db: Database, teacher_id: int, class_id: int, phase: Phase, step: int = 0) -> Projection:
    """Moves the class's question to that phase and step. Raises `NotFound` if nothing is shown."""
    with db.write() as connection:
        own_class(connection, teacher_id, class_id)
        connection.execute(update(_P).where(_P.c.class_id == class_id).values(phase=phase, step=step))
        return found(_of_class(connection, class_id))


def stop(db: Database, teacher_id: int, class_id: int) -> None:
    with db.write() as connection:
        own_class(connection, teacher_id, class_id)
        connection.execute(delete(_P).where(_P.c.class_id == class_id))


def of_class(db: Database, teacher_id: int, class_id: int) -> Projection | None:
    with db.read() as connection:
        own_class(connection, teacher_id, class_id)
        return _of_class(connection, class_id)


def tally(db: Database, teacher_id: int, class_id: int) -> list[ResponseCount]:
    """The votes on the question shown, without names, the most frequent first."""
    with db.read() as connection:
        own_class(connection, teacher_id, class_id)
        alike = _V.c.response, _V.c.correct
        query = select(*alike, func.count().label("learners")).join_from(_P, _V).group_by(*alike)
        rows = connection.execute(query.where(_P.c.class_id == class_id))
        return counted(ResponseCount(**row._mapping) for row in rows)


def vote_of(db: Database, learner_id: int, projection_id: int) -> Vote | None:
    row = db.first(_VOTE, learner_id=learner_id, projection_id=projection_id)
    return Vote(row.response, row.correct) if row else None


def vote(
    db: Database, learner_id: int, projection_id: int, graded: Graded, version: str | None = None
) -> Vote:
    """Stores a member's vote and returns what is stored: the first one stands. Raises `VotingOver`.

    Outside exams it is also their first try at that question, if their current run has none yet and is on
    the version shown, or on `version`, which the caller knows to hold the same question.
    """
    address = {"learner_id": learner_id, "projection_id": projection_id}
    shown = _OF_LEARNER.add_columns(_M.c.id.label("member_id"), t.assignments.c.exam)
    with db.write() as connection:
        lock_learner(connection, learner_id)
        if earlier := connection.execute(_VOTE, address).first():
            return Vote(earlier.response, earlier.correct)
        query = shown.where(_P.c.id == projection_id).with_for_update(read=True, of=_P)
        row = connection.execute(query, {"learner_id": learner_id}).first()
        if row is None or row.phase == "reveal":
            raise VotingOver
        cast = Vote(graded.response, graded.correct)
        connection.execute(
            insert(_V), {"projection_id": row.id, "member_id": row.member_id, **cast._asdict()}
        )
        if not row.exam:
            key = AttemptKey(row.set_id, last_run(connection, learner_id, row.set_id) or 1)
            with suppress(OtherVersion):
                answer = graded.as_try(row.question_id, 1)
                add_answer(connection, learner_id, key, answer, version or row.version)
        return cast


def counted(parts: Iterable[ResponseCount]) -> list[ResponseCount]:
    """Counts equal responses together, whatever the order of their keys, the most frequent first."""
    counts: Counter[tuple[str, bool]] = Counter()
    for response, correct, learners in parts:
        counts[json.dumps(response, sort_keys=True), correct] += learners
    ranked = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
    return [ResponseCount(json.loads(response), correct, count) for (response, correct), count in ranked]


def _of_class(connection: Connection, class_id: int) -> Projection | None:
    row = connection.execute(_PROJECTIONS.where(_P.c.class_id == class_id)).first()
    return Projection(**row._mapping) if row else None
