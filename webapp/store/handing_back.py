"""The link that a teacher hands back to a member who has lost their device.

The teacher sees it too, so it never opens the learner's record. Each time it is opened, the place in the
class and that class's work go to the learner of the opening device, and all the rest stays behind.
"""

from sqlalchemy import Connection, delete, insert, select, update

from . import tables as t
from .credentials import hashed, new_token
from .database import Database
from .learners import Learner, find_or_create, holder, lock_learner
from .links import set_aside_in
from .members import MEMBERS, Member, own_member
from .merging import check_apart, merge_learners

_M, _A = t.members, t.attempts


def new_link(db: Database, teacher_id: int, member_id: int) -> str:
    """The token of the member's link, which replaces any that was handed back before."""
    token = new_token()
    with db.write() as connection:
        own_member(connection, teacher_id, member_id)
        connection.execute(update(_M).where(_M.c.id == member_id).values(link_hash=hashed(token)))
    return token


def find(db: Database, link_token: str) -> Member | None:
    with db.read() as connection:
        return _linked(connection, link_token)


def open_link(db: Database, link_token: str, device_token: str, address: str = "", *, merge: bool) -> None:
    """Brings the link's member to this device. An unknown link changes nothing.

    With `merge` they become the device's present learner, who is otherwise set aside.
    Raises `Classmates` or `OverLimit`.
    """
    with db.write(lock=hashed(device_token)) as connection:
        member, present = _linked(connection, link_token, lock=True), holder(connection, device_token)
        if member is None or (present and present.id == member.learner_id):
            return
        if present and merge:
            check_apart(connection, member.learner_id, present.id)
            passing = _split_off(connection, member, new_token(), address)
            connection.execute(delete(t.learner_tokens).filter_by(learner_id=passing.id))
            merge_learners(connection, source=passing.id, target=present.id)
        else:
            set_aside_in(connection, device_token)
            _split_off(connection, member, device_token, address)


def _linked(connection: Connection, link_token: str, lock: bool = False) -> Member | None:
    query = MEMBERS.where(_M.c.link_hash == hashed(link_token))
    row = connection.execute(query.with_for_update(of=_M) if lock else query).first()
    return Member(**row._mapping) if row else None


def _split_off(connection: Connection, member: Member, token: str, address: str) -> Learner:
    """A new learner with this token, who takes over the member's place and exams."""
    lock_learner(connection, member.learner_id)
    learner = find_or_create(connection, token, address)
    connection.execute(update(_M).where(_M.c.id == member.id).values(learner_id=learner.id))
    exams = select(t.assignments.c.id).filter_by(class_id=member.class_id)
    for table in (_A, t.clocks, t.exam_moves):
        theirs = update(table).where(table.c.learner_id == member.learner_id, table.c.exam_id.in_(exams))
        connection.execute(theirs.values(learner_id=learner.id))
    connection.execute(delete(t.summaries).filter_by(learner_id=member.learner_id))
    _copy_assigned_runs(connection, member, learner.id)
    return learner


def _copy_assigned_runs(connection: Connection, member: Member, learner_id: int) -> None:
    """Outside exams a run is also the learner's own progress, and may count in another class. So it stays."""
    assigned = select(t.assignments.c.set_id).filter_by(class_id=member.class_id, exam=False)
    runs = select(_A).filter_by(learner_id=member.learner_id, exam_id=None).where(_A.c.set_id.in_(assigned))
    for run in connection.execute(runs).mappings().all():
        values = {name: run[name] for name in ("set_id", "run", "version", "started_at")}
        copy = connection.scalar(insert(_A).values(**values, learner_id=learner_id).returning(_A.c.id))
        answers = connection.execute(select(t.answers).filter_by(attempt_id=run["id"])).mappings()
        connection.execute(insert(t.answers), [{**answer, "attempt_id": copy} for answer in answers])
