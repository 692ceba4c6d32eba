"""The moves so far in an exam's puzzle. The opponent has replied to them, so they cannot be taken back."""

from sqlalchemy import Connection, delete, insert, select, update

from . import tables as t
from .clocks import check_in_time
from .columns import Document, now
from .database import Database
from .learners import lock_learner
from .tries import OutOfTurn

_M = t.exam_moves


def so_far(db: Database, learner_id: int, exam_id: int, question_id: str) -> Document:
    """The unfinished response, which is empty before the first move."""
    query = select(_M.c.response).filter_by(learner_id=learner_id, exam_id=exam_id, question_id=question_id)
    row = db.first(query)
    return dict(row.response) if row else {}


def advance(
    db: Database, learner_id: int, exam_id: int, question_id: str, before: Document, after: Document
) -> None:
    """Stores one more move. Raises `OutOfTurn` if another request has moved on from `before`, or `TimeUp`."""
    key = {"learner_id": learner_id, "exam_id": exam_id, "question_id": question_id}
    with db.write() as connection:
        lock_learner(connection, learner_id)
        check_in_time(connection, learner_id, exam_id)
        stored = connection.scalar(select(_M.c.response).filter_by(**key))
        if stored is None:
            connection.execute(insert(_M).values(**key, response=after, begun_at=now()))
        elif stored in (before, after):
            connection.execute(update(_M).filter_by(**key).values(response=after))
        else:
            raise OutOfTurn


def merge(connection: Connection, source: int, target: int) -> None:
    """Gives the target two learners' puzzles. Of one that both have begun, the earlier game goes on."""
    both = _M.c.learner_id.in_((source, target))
    rows = connection.execute(select(_M).where(both).order_by(_M.c.begun_at.desc()))
    earliest = {(row.exam_id, row.question_id): {**row._mapping, "learner_id": target} for row in rows}
    if earliest:
        connection.execute(delete(_M).where(both))
        connection.execute(insert(_M), list(earliest.values()))
