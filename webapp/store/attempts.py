"""A learner's runs through a quiz set, and their answers.

An attempt is addressed by its learner and an `AttemptKey`, and comes into being with its first answer.
Starting a set again therefore writes nothing: it is a page for run `latest(...).key.run + 1`.

Only an exam has attempts of its own. An assignment with feedback at once shows the learner's ordinary
attempts at that set, which is how late joiners keep their progress.
"""

from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, Executable, bindparam, func, insert, select, update

from webapp.i18n import msg
from webapp.refusals import Refused

from . import tables as t
from .clocks import check_in_time
from .columns import Document, Number, now
from .database import Database
from .errors import found
from .learners import lock_learner
from .quotas import FURTHER_RUNS, RETRIES_IN_SETS, RETRIES_OF_A_QUESTION
from .tries import RUN_COUNTS, Graded, OutOfTurn, Try, repeated, try_columns, try_in
from .versions import keep_version


class AttemptKey(NamedTuple):
    set_id: str
    run: int = 1
    exam_id: int | None = None  # `Assignment.exam_id`


class Attempt(NamedTuple):
    key: AttemptKey
    version: str
    started_at: datetime
    tries: tuple[Try, ...]  # by question id, then by try number

    def tries_at(self, question_id: str) -> tuple[Try, ...]:
        return tuple(answer for answer in self.tries if answer.question_id == question_id)

    def scoring_tries(self) -> dict[str, Try]:
        """Try number 1 at each question, which makes this run's score."""
        return {answer.question_id: answer for answer in self.tries if answer.try_number == 1}


class ExamClosed(Refused):
    def __init__(self) -> None:
        super().__init__(msg("This exam has been closed, so the answer was not counted."))


class OtherVersion(Refused):
    """The attempt pins another version than the one that the answer was graded on."""

    def __init__(self) -> None:
        super().__init__(msg("You began this set on another version of it. Open the question again."))


_A = t.attempts
_OF_SET = (
    (_A.c.learner_id == bindparam("learner_id"))
    & (_A.c.set_id == bindparam("set_id"))
    & (func.coalesce(_A.c.exam_id, 0) == bindparam("exam_id", type_=Number))
    & RUN_COUNTS
)
_OF_RUN = _OF_SET & (_A.c.run == bindparam("run"))
_LAST_RUN = select(func.max(_A.c.run)).where(_OF_SET).correlate(None)
_WITH_TRIES = (
    select(_A.c.run, _A.c.version, _A.c.started_at, *try_columns(t.answers))
    .join_from(_A, t.answers)
    .order_by(t.answers.c.question_id, t.answers.c.try_number)
)
_GET = _WITH_TRIES.where(_OF_RUN)
_LATEST = _WITH_TRIES.where(_OF_SET, _A.c.run == _LAST_RUN.scalar_subquery())
_AT_QUESTION = (t.answers.c.attempt_id == _A.c.id) & (t.answers.c.question_id == bindparam("question_id"))
_TRIES_SO_FAR = (
    select(_A.c.id, _A.c.version, _A.c.changed, *try_columns(t.answers))
    .outerjoin_from(_A, t.answers, _AT_QUESTION)
    .where(_OF_RUN)
    .order_by(t.answers.c.try_number)
    .with_for_update(of=_A)
)
_ANSWERED = select(_A.c.id).join_from(_A, t.answers, _AT_QUESTION).where(_OF_RUN)
_NEW_ANSWER = insert(t.answers)
_EXAM_CLOSED = (
    select(t.assignments.c.closed)
    .join(t.members, t.members.c.class_id == t.assignments.c.class_id)
    .where(t.assignments.c.id == bindparam("exam_id"), t.assignments.c.exam)
    .where(t.assignments.c.set_id == bindparam("set_id"), t.members.c.learner_id == bindparam("learner_id"))
    .with_for_update(read=True, of=t.assignments)  # closing waits for answers on their way
)


def get(db: Database, learner_id: int, key: AttemptKey) -> Attempt | None:
    """The attempt with all its answers, or None until it has one."""
    return _attempt(db, _GET, learner_id, key)


def latest(db: Database, learner_id: int, set_id: str, exam_id: int | None = None) -> Attempt | None:
    """The learner's last run through the set, which is the one to carry on with."""
    return _attempt(db, _LATEST, learner_id, AttemptKey(set_id, exam_id=exam_id))


def is_answered(db: Database, learner_id: int, key: AttemptKey, question_id: str) -> bool:
    return bool(db.rows(_ANSWERED, question_id=question_id, **_parameters(learner_id, key)))


def record(
    db: Database,
    learner_id: int,
    key: AttemptKey,
    question_id: str,
    try_number: int,
    graded: Graded,
    *,
    version: str,
    document: Document | None = None,
) -> Try:
    """Stores an answer durably and returns what is stored: for a try sent twice, the one that came first.

    `version` is what the answer was graded on. Pass its `document` for a bundled set, which is stored with
    the first answer to it. An exam takes one run and one try a question, from members of its class only.
    Raises `ExamClosed`, `NotStarted`, `TimeUp`, `OtherVersion`, `OutOfTurn`, `OverLimit` or `NotFound`.
    """
    answer = graded.as_try(question_id, try_number)
    parameters = _parameters(learner_id, key)
    with db.write() as connection:
        closed = key.exam_id is not None and found(connection.scalar(_EXAM_CLOSED, parameters))
        stored = add_answer(connection, learner_id, key, answer, version, document, closed)
        if key.exam_id is not None and stored is answer:
            check_in_time(connection, learner_id, key.exam_id)
        return stored


def add_answer(
    connection: Connection,
    learner_id: int,
    key: AttemptKey,
    answer: Try,
    version: str,
    document: Document | None = None,
    closed: bool = False,
) -> Try:
    """Does the work of `record` inside the caller's transaction."""
    lock_learner(connection, learner_id)
    at_question = {**_parameters(learner_id, key), "question_id": answer.question_id}
    rows = connection.execute(_TRIES_SO_FAR, at_question).all()
    attempt = rows[0] if rows else None
    stored = [try_in(row) for row in rows if row.try_number]
    if attempt and attempt.version != version:
        raise OtherVersion
    if earlier := repeated(stored, answer.try_number):
        return earlier
    if closed:
        raise ExamClosed
    if key.exam_id is not None and stored:
        raise OutOfTurn
    if stored:
        RETRIES_OF_A_QUESTION.spend(connection, learner_id, key.set_id, answer.question_id)
        RETRIES_IN_SETS.spend(connection, learner_id)
    attempt_id = attempt.id if attempt else _begin(connection, learner_id, key, version, document)
    connection.execute(_NEW_ANSWER, {"attempt_id": attempt_id, **answer._asdict()})
    if attempt and not attempt.changed:  # only the first answer after the learner's summary was saved
        connection.execute(update(_A).where(_A.c.id == attempt_id).values(changed=True))
    return answer


def last_run(connection: Connection, learner_id: int, set_id: str) -> int:
    """The number of the learner's last run through the set outside exams, or 0."""
    return connection.scalar(_LAST_RUN, _parameters(learner_id, AttemptKey(set_id))) or 0


def _begin(
    connection: Connection, learner_id: int, key: AttemptKey, version: str, document: Document | None
) -> int:
    highest = last_run(connection, learner_id, key.set_id) + 1 if key.exam_id is None else 1
    if not 1 <= key.run <= highest:
        raise OutOfTurn
    if key.run > 1:
        FURTHER_RUNS.spend(connection, learner_id)
    keep_version(connection, version, document)
    values = {**key._asdict(), "learner_id": learner_id, "version": version, "started_at": now()}
    attempt_id: int = connection.execute(insert(_A).returning(_A.c.id), values).scalar_one()
    return attempt_id


def _parameters(learner_id: int, key: AttemptKey) -> dict[str, Any]:
    return {"learner_id": learner_id, "set_id": key.set_id, "run": key.run, "exam_id": key.exam_id or 0}


def _attempt(db: Database, query: Executable, learner_id: int, key: AttemptKey) -> Attempt | None:
    rows = db.rows(query, **_parameters(learner_id, key))
    if not rows:
        return None
    first = rows[0]
    return Attempt(key._replace(run=first.run), first.version, first.started_at, tuple(map(try_in, rows)))
