"""Answers to practice questions and puzzles.

Such a question belongs to no set. It has a `name`, such as "concept:rules:seed", in the column `seed`.
The question is stored with its answer, since a later release may generate another under that name.
Once two learners are combined, the tries under one name may therefore be at different questions.
A rated puzzle has a second name, which begins with `OUTCOME`. Its first try is what the rating is made from.
"""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select

from . import tables as t
from .columns import Document
from .database import Database
from .learners import lock_learner
from .quotas import PRACTICE_ANSWERS, RETRIES_OF_A_QUESTION
from .tries import Graded, OutOfTurn, Try, repeated, try_columns, try_in

OUTCOME = "outcome:"
# How the names of puzzles begin.
PUZZLES = BUNDLED, DAILY, RATED, ENDLESS = "puzzle:", "daily:", "rated:", "endless:"


class Practised(NamedTuple):
    question: Document  # that of the last try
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
    rows = db.rows(_BY_NAME, learner_id=learner_id, name=name)
    return Practised(rows[-1].question, tuple(map(try_in, rows))) if rows else None


def solved(db: Database, learner_id: int, prefix: str) -> list[Document]:
    """The question of each right answer under a name that begins with `prefix`."""
    won = (_P.c.learner_id == learner_id) & _P.c.correct & _P.c.seed.startswith(prefix)
    return [row.question for row in db.rows(select(_P.c.question).where(won))]


def record(
    db: Database, learner_id: int, name: str, try_number: int, graded: Graded, question: Document
) -> Try:
    """Stores an answer durably and returns what is stored: for a try sent twice, the one that came first.

    Raises `OutOfTurn` or `OverLimit`.
    """
    with db.write() as connection:
        lock_learner(connection, learner_id)
        before = connection.execute(_BY_NAME, {"learner_id": learner_id, "name": name}).all()
        if earlier := repeated(list(map(try_in, before)), try_number):
            if before[try_number - 1].question != question:
                raise OutOfTurn
            return earlier
        PRACTICE_ANSWERS.spend(connection, learner_id)
        if before:
            RETRIES_OF_A_QUESTION.spend(connection, learner_id, name)
        answer = graded.as_try(name, try_number)
        values = {"learner_id": learner_id, "seed": name, "try_number": try_number, "question": question}
        connection.execute(insert(_P), {**values, **graded._asdict(), "answered_at": answer.answered_at})
        connection.execute(_OVERTAKEN_SUMMARY, {"learner_id": learner_id, "at": answer.answered_at})
        return answer
