"""Makes one learner of two, when a personal link is opened on a device that has progress of its own."""

from collections import Counter
from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import Column, Connection, Row, Table, delete, func, insert, intersect, select, true, update

from webapp.i18n import msg
from webapp.quiz.files import load
from webapp.quiz.key_changes import same_question
from webapp.refusals import Refused

from . import clocks, exam_moves
from . import tables as t
from .errors import NotFound
from .tries import IS_FIRST_IN_RUN
from .versions import read_document


class _Tries(NamedTuple):
    """A table of tries, with the columns that say whose they are and at which question."""

    table: Table
    owner: Column[Any]
    question: Column[Any]


_IN_SETS = _Tries(t.answers, t.answers.c.attempt_id, t.answers.c.question_id)
_IN_PRACTICE = _Tries(t.practice_answers, t.practice_answers.c.learner_id, t.practice_answers.c.seed)


class Classmates(Refused):
    def __init__(self) -> None:
        super().__init__(msg("These are two members of one class, so they cannot be combined."), 409)


def check_apart(connection: Connection, one: int, other: int) -> None:
    """Raises `Classmates` if the two learners share a class, where each has results of their own."""
    classes = (select(t.members.c.class_id).filter_by(learner_id=each) for each in (one, other))
    if connection.execute(intersect(*classes)).first():
        raise Classmates


def merge_learners(connection: Connection, source: int, target: int) -> None:
    """Moves all that belongs to the learner `source` over to `target`, and deletes `source`.

    Raises `Classmates`.
    """
    both = select(t.learners).where(t.learners.c.id.in_((source, target))).order_by(t.learners.c.id)
    rows = {row.id: row._mapping for row in connection.execute(both.with_for_update())}
    if len(rows) < 2:
        raise NotFound
    check_apart(connection, source, target)
    is_renumbered = _merge_attempts(connection, source, target)
    _merge_tries(connection, _IN_PRACTICE, source, target)
    clocks.merge(connection, source, target)
    exam_moves.merge(connection, source, target)
    connection.execute(delete(t.summaries).where(t.summaries.c.learner_id == target))
    for table in (t.members, t.learner_tokens):
        connection.execute(update(table).where(table.c.learner_id == source).values(learner_id=target))
    chosen = {name: rows[target][name] or rows[source][name] for name in ("rules", "own_format")}
    connection.execute(update(t.learners).where(t.learners.c.id == target).values(chosen))
    connection.execute(delete(t.learners).where(t.learners.c.id == source))
    if is_renumbered:  # the target's open pages now name the wrong run; under a new id, they no longer act
        renewed = insert(t.learners).values(created_at=rows[target]["created_at"]).returning(t.learners.c.id)
        merge_learners(connection, target, connection.execute(renewed).scalar_one())


def _merge_attempts(connection: Connection, source: int, target: int) -> bool:
    """Moves the runs over with their scores, and returns whether the target's had to change their order.

    Two runs become one only if they fit together.
    """
    a = t.attempts
    in_order = select(a).order_by(a.c.run).with_for_update()
    staying, moving = (
        connection.execute(in_order.filter_by(learner_id=each)).all() for each in (target, source)
    )
    kept = {(row.set_id, row.exam_id, row.run): row for row in staying}
    # A handed-back link leaves a copy of a run behind, which is known by its start.
    originals = {(row.set_id, row.exam_id, row.started_at): row for row in staying}
    last_run = {(set_id, exam_id): run for set_id, exam_id, run in kept}
    ours, theirs = {row.set_id: row.id for row in staying if row.exam_id is None}, {}
    for row in moving:
        original = originals.get((row.set_id, row.exam_id, row.started_at))
        twin, moved = original or kept.get((row.set_id, row.exam_id, row.run)), row.id
        if twin and twin.version == row.version and (original or _fit_together(connection, row, twin)):
            _merge_tries(connection, _IN_SETS, row.id, twin.id)
            started_at, moved = min(row.started_at, twin.started_at), twin.id
            connection.execute(update(a).where(a.c.id == twin.id).values(started_at=started_at))
        else:
            run = last_run[row.set_id, row.exam_id] = last_run.get((row.set_id, row.exam_id), 0) + 1
            if twin and row.exam_id is not None and row.run == 1:
                _merge_exam_versions(connection, row, twin, target, run)
            else:
                connection.execute(update(a).where(a.c.id == row.id).values(learner_id=target, run=run))
        if row.exam_id is None:
            theirs[row.set_id] = moved
    in_both = ours.keys() & theirs.keys()
    swapped = [_put_the_best_last(connection, target, each, (ours[each], theirs[each])) for each in in_both]
    return any(swapped)


def _put_the_best_last(
    connection: Connection, learner_id: int, set_id: str, attempt_ids: tuple[int, int]
) -> bool:
    """A set goes on with its last run, so the further of two learners' unfinished ones is put last."""
    a, answers = t.attempts, t.answers
    query = (
        select(*a.c["id", "run", "version"], func.count().label("answered"))
        .add_columns(func.count().filter(answers.c.correct).label("right"))
        .join(answers)
        .where(a.c.learner_id == learner_id, a.c.set_id == set_id, a.c.exam_id.is_(None), IS_FIRST_IN_RUN)
        .group_by(a.c.id)
        .order_by(a.c.run)
    )

    def promise(run: Row[Any]) -> tuple[bool, int, int, int]:
        length = len(read_document(connection, run.version)["questions"])
        return run.answered < length, run.answered, run.right, run.run

    runs = connection.execute(query).all()
    best, last = max((run for run in runs if run.id in attempt_ids), key=promise), runs[-1]
    if best != last:
        for attempt, number in ((best, 0), (last, best.run), (best, last.run)):  # no number may stand twice
            connection.execute(update(a).where(a.c.id == attempt.id).values(run=number))
    return best != last


def _merge_exam_versions(
    connection: Connection, one: Row[Any], other: Row[Any], learner_id: int, spare_run: int
) -> None:
    """The version that was begun first is the exam, and takes the answers to questions that both ask.

    Answers to other questions stay in a further run, which no result of the exam counts.
    """
    a = t.attempts
    first, later = sorted((one, other), key=lambda attempt: (attempt.started_at, attempt.id))
    _merge_tries(connection, _IN_SETS, later.id, first.id, _asked_in_both(connection, first, later))
    if connection.scalar(select(func.count()).where(t.answers.c.attempt_id == later.id)):
        connection.execute(update(a).where(a.c.id == later.id).values(learner_id=learner_id, run=spare_run))
    else:
        connection.execute(delete(a).where(a.c.id == later.id))
    connection.execute(update(a).where(a.c.id == first.id).values(learner_id=learner_id))


def _asked_in_both(connection: Connection, *attempts: Row[Any]) -> list[str]:
    """The ids of the questions that the versions of two attempts have in common."""
    ones, others = (load(read_document(connection, each.version), each.set_id).questions for each in attempts)
    return [one.id for one in ones if any(same_question(one, other) for other in others)]


def _fit_together(connection: Connection, one: Row[Any], other: Row[Any]) -> bool:
    """Whether two runs of one version are an exam, or have no answered question in common."""
    asked = (select(t.answers.c.question_id).where(t.answers.c.attempt_id == run.id) for run in (one, other))
    return one.exam_id is not None or connection.execute(intersect(*asked)).first() is None


def _merge_tries(
    connection: Connection, tries: _Tries, source: int, target: int, only: Collection[str] | None = None
) -> None:
    """Numbers each question's tries by time, so that the earliest is still the one that scores."""
    table, owner, question = tries
    both = owner.in_((source, target)) & (true() if only is None else question.in_(only))
    by_time = select(table).where(both).order_by(table.c.answered_at, table.c.try_number)
    stored = connection.execute(by_time).mappings()
    # A try that a handed-back link has copied is still one try.
    rows = {(row[question.name], row["answered_at"], repr(row["response"])): row for row in stored}.values()
    counts: Counter[str] = Counter()
    merged = []
    for row in rows:
        counts[row[question.name]] += 1
        merged.append({**row, owner.name: target, "try_number": counts[row[question.name]]})
    if merged:
        connection.execute(delete(table).where(both))
        connection.execute(insert(table), merged)
