"""A learner with the exams and the projected questions of their classes."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from sqlalchemy import bindparam

from . import tables as t
from .assignments import ASSIGNMENT_COLUMNS, Assignment, as_assignment
from .columns import Number
from .credentials import hashed
from .database import Database
from .learners import BY_TOKEN, Learner
from .projector import Projection


class ExamOnDevice(NamedTuple):
    """An open exam of anybody who has been this device's learner."""

    exam: Assignment
    # The members who have seen its questions here. Unlike a learner's id, theirs outlasts combining.
    sitters: tuple[int, ...] = ()
    shown_at: float = 0  # when the last of them began to, as a POSIX timestamp


class Viewer(NamedTuple):
    """Whoever looks at a page. `Viewer()` is a visitor of whom nothing is stored."""

    learner: Learner | None = None
    is_member: bool = False  # of any class
    exams: tuple[Assignment, ...] = ()  # the open ones, oldest first
    projections: tuple[Projection, ...] = ()  # the last opened first
    waits_for: frozenset[int] = frozenset()  # the ids of those open exams that they have yet to be let into
    member_ids: Mapping[int, int] = MappingProxyType({})  # their id as a member, by open exam
    on_device: tuple[ExamOnDevice, ...] = ()
    visiting: Assignment | None = None  # the assignment whose page this is, if it is one of theirs

    @property
    def all_exams(self) -> tuple[Assignment, ...]:
        """The learner's open exams, and then those of others on the device."""
        return self.exams + tuple(each.exam for each in self.on_device if each.exam not in self.exams)

    def noted_of(self, exam: Assignment) -> ExamOnDevice:
        return next((each for each in self.on_device if each.exam.id == exam.id), ExamOnDevice(exam))


_M, _P, _A = t.members, t.projections, t.assignments
_PROJECTED = _A.alias("projected")
_IS_WANTED = (_A.c.exam & ~_A.c.closed) | (_A.c.id == bindparam("visiting", type_=Number))
_VIEWER = (
    BY_TOKEN.with_only_columns(
        t.learners.c.id.label("learner_id"),
        t.learners.c.rules,
        _M.c.id.label("member_id"),
        _M.c.class_id.label("joined_class_id"),
        *_M.c["joined_at", "admitted_at", "held_at"],
        _P.c.id.label("projection_id"),
        _P.c.assignment_id,
        _P.c.version.label("projected_version"),
        _P.c.question_id,
        _P.c.phase,
        _P.c.step,
        _PROJECTED.c.set_id.label("projected_set_id"),
        *ASSIGNMENT_COLUMNS,
    )
    .outerjoin(_M, _M.c.learner_id == t.learners.c.id)
    .outerjoin(_P, _P.c.class_id == _M.c.class_id)
    .outerjoin(_PROJECTED, _PROJECTED.c.id == _P.c.assignment_id)
    .outerjoin(_A, (_A.c.class_id == _M.c.class_id) & _IS_WANTED & ~_A.c.withdrawn)
    .outerjoin(t.sets, t.sets.c.id == _A.c.set_id)
)


def with_token(db: Database, token: str, visiting: int | None = None) -> Viewer:
    """The holder of a cookie's token, in one query, since every phone in a hall asks every few seconds."""
    rows = db.rows(_VIEWER, token_hash=hashed(token), visiting=visiting)
    if not rows:
        return Viewer()
    assigned = [(as_assignment(row), row) for row in rows if row.id and not row.set_deleted]
    exams = [(each, member) for each, member in assigned if each.is_open_exam]
    projections = {
        Projection(
            id=row.projection_id,
            class_id=row.joined_class_id,
            assignment_id=row.assignment_id,
            set_id=row.projected_set_id,
            version=row.projected_version,
            question_id=row.question_id,
            phase=row.phase,
            step=row.step,
        )
        for row in rows
        if row.projection_id
    }
    return Viewer(
        learner=Learner(rows[0].learner_id, rows[0].rules),
        is_member=rows[0].joined_class_id is not None,
        exams=tuple(sorted((exam for exam, _ in exams), key=lambda exam: exam.id)),
        projections=tuple(sorted(projections, key=lambda shown: -shown.id)),
        waits_for=frozenset(exam.id for exam, member in exams if exam.keeps_waiting(member)),
        member_ids={exam.id: member.member_id for exam, member in exams},
        visiting=next((each for each, _ in assigned if each.id == visiting), None),
    )
