"""Each learner's time in an exam with a limit. Only the server's clock counts."""

from datetime import datetime, timedelta
from math import ceil
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select

from webapp.i18n import msg
from webapp.quiz.exam_settings import ExamSettings
from webapp.refusals import Refused

from . import tables as t
from .assignments import Assignment, own_assignment
from .columns import now
from .database import Database
from .errors import found

GRACE = timedelta(seconds=5)  # for an answer that was on its way when the time ran out


class Clock(NamedTuple):
    minutes: int  # the exam's limit
    running_since: datetime | None = None
    extra_minutes: int = 0

    @property
    def allowed(self) -> int:
        return self.minutes + self.extra_minutes

    @property
    def left(self) -> timedelta:
        """The time that is left, which is negative once it is up."""
        used = now() - self.running_since if self.running_since else timedelta()
        return timedelta(minutes=self.allowed) - used

    @property
    def minutes_left(self) -> int:
        return max(0, ceil(self.left / timedelta(minutes=1)))

    @property
    def is_up(self) -> bool:
        return self.left <= timedelta()


class NotStarted(Refused):
    def __init__(self) -> None:
        super().__init__(msg("You have not started this exam yet. Reload the page to start it."))


class TimeUp(Refused):
    def __init__(self) -> None:
        super().__init__(msg("Your time is up, so the answer was not counted."))


_C = t.clocks
_CLOCKS = select(_C.c.learner_id, _C.c.running_since, _C.c.extra_minutes)
_SETTINGS = select(t.assignments.c.settings).where(t.assignments.c.id == bindparam("exam_id"))


def of_learner(db: Database, learner_id: int, exam: Assignment) -> Clock | None:
    """The learner's clock, or None if the exam has no time limit."""
    if exam.settings.minutes is None:
        return None
    with db.read() as connection:
        return _clock(connection, learner_id, exam.id, exam.settings.minutes)


def start(db: Database, learner_id: int, exam: Assignment) -> None:
    """Starts the clock, once, in an exam that the caller knows to be the learner's."""
    if exam.settings.minutes is None or exam.closed:
        return
    with db.write(lock=f"clock {learner_id}") as connection:
        clock = _clock(connection, learner_id, exam.id, exam.settings.minutes)
        if clock.running_since is None:
            _save(connection, learner_id, exam.id, now(), clock.extra_minutes)


def give_time(db: Database, teacher_id: int, exam_id: int, learner_id: int, minutes: int) -> Clock:
    """Adds minutes; if the time is up, they run from now."""
    with db.write(lock=f"clock {learner_id}") as connection:
        exam = own_assignment(connection, teacher_id, exam_id)
        found(
            connection.scalar(select(t.members.c.id).filter_by(class_id=exam.class_id, learner_id=learner_id))
        )
        if exam.settings.minutes is None or exam.closed:
            raise Refused(msg("More time can be given only in an open exam with a time limit."))
        clock = _clock(connection, learner_id, exam_id, exam.settings.minutes)
        since = clock.running_since and clock.running_since - min(clock.left, timedelta())
        clock = Clock(clock.minutes, since, clock.extra_minutes + minutes)
        _save(connection, learner_id, exam_id, since, clock.extra_minutes)
        return clock


def of_exam(connection: Connection, exam: Assignment) -> dict[int, Clock]:
    """The clocks that were started or given time, by learner id."""
    if exam.settings.minutes is None:
        return {}
    rows = connection.execute(_CLOCKS.where(_C.c.exam_id == exam.id))
    return {
        row.learner_id: Clock(exam.settings.minutes, row.running_since, row.extra_minutes) for row in rows
    }


def check_in_time(connection: Connection, learner_id: int, exam_id: int) -> None:
    """Raises `NotStarted` or `TimeUp` if the learner's clock takes no answer now."""
    minutes = ExamSettings(**connection.execute(_SETTINGS, {"exam_id": exam_id}).scalar_one()).minutes
    if minutes is not None:
        clock = _clock(connection, learner_id, exam_id, minutes)
        if clock.running_since is None:
            raise NotStarted
        if clock.left < -GRACE:
            raise TimeUp


def merge(connection: Connection, source: int, target: int) -> None:
    """Gives the target the earlier start and the more extra time of two learners' clocks."""
    rows = connection.execute(select(_C).where(_C.c.learner_id.in_((source, target)))).all()
    for exam_id in {row.exam_id for row in rows}:
        both = [row for row in rows if row.exam_id == exam_id]
        since = min((row.running_since for row in both if row.running_since), default=None)
        _save(connection, target, exam_id, since, max(row.extra_minutes for row in both))


def _clock(connection: Connection, learner_id: int, exam_id: int, minutes: int) -> Clock:
    row = connection.execute(_CLOCKS.filter_by(learner_id=learner_id, exam_id=exam_id)).first()
    return Clock(minutes, row.running_since, row.extra_minutes) if row else Clock(minutes)


def _save(connection: Connection, learner_id: int, exam_id: int, since: datetime | None, extra: int) -> None:
    key = {"learner_id": learner_id, "exam_id": exam_id}
    connection.execute(delete(_C).filter_by(**key))
    connection.execute(insert(_C).values(**key, running_since=since, extra_minutes=extra))
