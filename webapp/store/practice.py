"""Answers to practice questions and puzzles.

Such a question belongs to no set. It has a `name`, such as "concept:rules:seed", in the column `seed`.
The question is stored with its answer, since a later release may generate another under that name.
"""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select

from . import tables as t
from .columns import Document
from .database import Database
from .learners import lock_learner
from .quotas import PRACTICE_ANSWERS, RETRIES_OF_A_QUESTION
from .tries import Graded, Try, repeated, try_columns, try_in


class Practised(NamedTuple):
    question: Document
    tries: tuple[Try, ...]  # in order, at least one


_P = t.practice_answers
_BY_NAME = (
    select(_P.c.question, *try_columns(_P, "seed"))
    .where(_P.c.learner_id == bindparam("learner_id"), _P.c.seed == bindparam("name"))
    .order_by(_P.c.try_number)
)
# The learner's summary looks only at later answers, and another server's clock may be ahead.
_OVERTAKEN_SUMMARY = delete(t.summaries).where(
    t.summaries.c.learner_id == bindparam("learner_id"), t.summaries.c.until >= bindparam("at")
)


def get(db: Database, learner_id: int, name: str) -> Practised | None:
    """The question with the learner's tries at it, or None if they have not answered it."""
    with db.read() as connection:
        return _get(connection, learner_id, name)


def solved(db: Database, learner_id: int, prefix: str) -> set[str]:
    """The names that begin with `prefix` and have a right answer, each without the prefix."""
    query = select(_P.c.seed).where(_P.c.learner_id == learner_id, _P.c.correct, _P.c.seed.startswith(prefix))
    return {row.seed.removeprefix(prefix) for row in db.rows(query)}


def record(
    db: Database, learner_id: int, name: str, try_number: int, graded: Graded, question: Document
) -> Try:
    """Stores an answer durably and returns what is stored: for a try sent twice, the one that came first.

    Raises `OutOfTurn` or `OverLimit`.
    """
    with db.write() as connection:
        lock_learner(connection, learner_id)
        before = _get(connection, learner_id, name)
        if earlier := repeated(before.tries if before else (), try_number):
            return earlier
        PRACTICE_ANSWERS.spend(connection, learner_id)
        if before:
            RETRIES_OF_A_QUESTION.spend(connection, learner_id, name)
        answer = graded.as_try(name, try_number)
        values = {"learner_id": learner_id, "seed": name, "try_number": try_number, "question": question}
        connection.execute(insert(_P), {**values, **graded._asdict(), "answered_at": answer.answered_at})
        connection.execute(_OVERTAKEN_SUMMARY, {"learner_id": learner_id, "at": answer.answered_at})
        return answer


def _get(connection: Connection, learner_id: int, name: str) -> Practised | None:
    rows = connection.execute(_BY_NAME, {"learner_id": learner_id, "name": name}).all()
    return Practised(rows[0].question, tuple(map(try_in, rows))) if rows else None
