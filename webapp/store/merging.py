"""Makes one learner of two, when a personal link is opened on a device that has progress of its own."""

from collections import Counter

from sqlalchemy import Connection, Table, delete, func, insert, select, update

from . import tables as t
from .errors import NotFound


def merge_learners(connection: Connection, source: int, target: int) -> None:
    both = select(t.learners).where(t.learners.c.id.in_((source, target))).order_by(t.learners.c.id)
    rules = {row.id: row.rules for row in connection.execute(both.with_for_update())}
    if len(rules) < 2:
        raise NotFound
    _merge_attempts(connection, source, target)
    _merge_tries(connection, t.practice_answers, source, target)
    _merge_members(connection, source, target)
    tokens = t.learner_tokens
    connection.execute(update(tokens).where(tokens.c.learner_id == source).values(learner_id=target))
    connection.execute(
        update(t.learners).where(t.learners.c.id == target).values(rules=rules[target] or rules[source])
    )
    connection.execute(delete(t.learners).where(t.learners.c.id == source))


def _merge_attempts(connection: Connection, source: int, target: int) -> None:
    """The same run of the same version becomes one attempt, so pages open on either device stay right."""
    a = t.attempts
    rows = connection.execute(
        select(a).where(a.c.learner_id.in_((source, target))).order_by(a.c.run).with_for_update()
    ).all()
    kept = {(row.set_id, row.exam_id, row.run): row for row in rows if row.learner_id == target}
    last_run = {(row.set_id, row.exam_id): row.run for row in rows}
    for row in rows:
        if row.learner_id == target:
            continue
        twin = kept.get((row.set_id, row.exam_id, row.run))
        if twin and twin.version == row.version:
            _merge_tries(connection, t.answers, row.id, twin.id)
            started_at = min(row.started_at, twin.started_at)
            connection.execute(update(a).where(a.c.id == twin.id).values(started_at=started_at))
            continue
        run = row.run
        if twin:
            run = last_run[row.set_id, row.exam_id] = last_run[row.set_id, row.exam_id] + 1
        connection.execute(update(a).where(a.c.id == row.id).values(learner_id=target, run=run))


def _merge_tries(connection: Connection, table: Table, source: int, target: int) -> None:
    """Numbers each question's tries by time, so that the earliest is still the one that scores."""
    owner, question, try_number = table.primary_key.columns
    both = owner.in_((source, target))
    rows = connection.execute(select(table).where(both).order_by(table.c.answered_at, try_number)).mappings()
    counts: Counter[str] = Counter()
    merged = []
    for row in rows:
        counts[row[question.name]] += 1
        merged.append({**row, owner.name: target, try_number.name: counts[row[question.name]]})
    if merged:
        connection.execute(delete(table).where(both))
        connection.execute(insert(table), merged)


def _merge_members(connection: Connection, source: int, target: int) -> None:
    """In a class that both had joined, the link's name stays."""
    m = t.members
    for member in connection.execute(select(m).where(m.c.learner_id == source)).all():
        twin = (m.c.learner_id == target) & (m.c.class_id == member.class_id)
        if connection.scalar(select(func.count()).where(twin)):
            earlier = update(m).where(twin, m.c.joined_at > member.joined_at)
            connection.execute(earlier.values(joined_at=member.joined_at))
        else:
            connection.execute(update(m).where(m.c.id == member.id).values(learner_id=target))
