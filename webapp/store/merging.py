"""Makes one learner of two, when a personal link is opened on a device that has progress of its own."""

from collections import Counter
from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import Column, Connection, Row, Table, delete, func, insert, intersect, select, true, update

from webapp.quiz.files import load
from webapp.quiz.key_changes import same_question

from . import clocks
from . import tables as t
from .errors import NotFound
from .versions import read_document


class _Tries(NamedTuple):
    """A table of tries, with the columns that say whose they are and at which question."""

    table: Table
    owner: Column[Any]
    question: Column[Any]


_IN_SETS = _Tries(t.answers, t.answers.c.attempt_id, t.answers.c.question_id)
_IN_PRACTICE = _Tries(t.practice_answers, t.practice_answers.c.learner_id, t.practice_answers.c.seed)


def merge_learners(connection: Connection, source: int, target: int) -> None:
    """Moves all that belongs to the learner `source` over to `target`, and deletes `source`."""
    both = select(t.learners).where(t.learners.c.id.in_((source, target))).order_by(t.learners.c.id)
    rules = {row.id: row.rules for row in connection.execute(both.with_for_update())}
    if len(rules) < 2:
        raise NotFound
    _merge_attempts(connection, source, target)
    _merge_tries(connection, _IN_PRACTICE, source, target)
    _merge_members(connection, source, target)
    clocks.merge(connection, source, target)
    connection.execute(delete(t.summaries).where(t.summaries.c.learner_id == target))
    tokens = t.learner_tokens
    connection.execute(update(tokens).where(tokens.c.learner_id == source).values(learner_id=target))
    connection.execute(
        update(t.learners).where(t.learners.c.id == target).values(rules=rules[target] or rules[source])
    )
    connection.execute(delete(t.learners).where(t.learners.c.id == source))


def _merge_attempts(connection: Connection, source: int, target: int) -> None:
    """Moves the runs over with their scores. Two of the same number become one only if they fit together."""
    a = t.attempts
    in_order = select(a).order_by(a.c.run).with_for_update()
    staying, moving = (
        connection.execute(in_order.filter_by(learner_id=each)).all() for each in (target, source)
    )
    kept = {(row.set_id, row.exam_id, row.run): row for row in staying}
    last_run = {(set_id, exam_id): run for set_id, exam_id, run in kept}
    for row in moving:
        twin = kept.get((row.set_id, row.exam_id, row.run))
        if twin and _fit_together(connection, row, twin):
            _merge_tries(connection, _IN_SETS, row.id, twin.id)
            started_at = min(row.started_at, twin.started_at)
            connection.execute(update(a).where(a.c.id == twin.id).values(started_at=started_at))
            continue
        run = last_run[row.set_id, row.exam_id] = last_run.get((row.set_id, row.exam_id), 0) + 1
        if twin and row.exam_id is not None and row.run == 1:
            _merge_exam_versions(connection, row, twin, target, run)
        else:
            connection.execute(update(a).where(a.c.id == row.id).values(learner_id=target, run=run))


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
    """Whether two runs are on one version, and either are an exam or have no answered question in common."""
    if one.version != other.version:
        return False
    asked = (select(t.answers.c.question_id).where(t.answers.c.attempt_id == run.id) for run in (one, other))
    return one.exam_id is not None or connection.execute(intersect(*asked)).first() is None


def _merge_tries(
    connection: Connection, tries: _Tries, source: int, target: int, only: Collection[str] | None = None
) -> None:
    """Numbers each question's tries by time, so that the earliest is still the one that scores."""
    table, owner, question = tries
    both = owner.in_((source, target)) & (true() if only is None else question.in_(only))
    by_time = select(table).where(both).order_by(table.c.answered_at, table.c.try_number)
    rows = connection.execute(by_time).mappings()
    counts: Counter[str] = Counter()
    merged = []
    for row in rows:
        counts[row[question.name]] += 1
        merged.append({**row, owner.name: target, "try_number": counts[row[question.name]]})
    if merged:
        connection.execute(delete(table).where(both))
        connection.execute(insert(table), merged)


def _merge_members(connection: Connection, source: int, target: int) -> None:
    """Moves the places in classes over. In a class that both had joined, the target's name stays."""
    m = t.members
    for member in connection.execute(select(m).where(m.c.learner_id == source)).all():
        twin = (m.c.learner_id == target) & (m.c.class_id == member.class_id)
        if connection.scalar(select(func.count()).where(twin)):
            earlier = update(m).where(twin, m.c.joined_at > member.joined_at)
            connection.execute(earlier.values(joined_at=member.joined_at))
        else:
            connection.execute(update(m).where(m.c.id == member.id).values(learner_id=target))
