"""Teachers' own quiz sets: a draft that changes, and published versions that do not."""

import secrets
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Select, bindparam, func, insert, select, update

from webapp.i18n import msg
from webapp.quiz.files import content_hash, pinned
from webapp.refusals import Refused

from . import draft_parts
from . import tables as t
from .columns import Document, now
from .database import Database
from .errors import found
from .versions import keep_version


class Publication(NamedTuple):
    set_id: str
    number: int  # 1, 2, 3 ...
    version: str
    revision: int  # of the draft that it was made from
    published_at: datetime


class StoredSet(NamedTuple):
    id: str  # public and unguessable
    draft: Document  # or an excerpt of it
    revision: int
    listed: bool
    updated_at: datetime
    deleted_at: datetime | None
    published: Publication | None  # the latest


class DraftChanged(Refused):
    """The draft was saved from somewhere else since this revision was read."""

    def __init__(self) -> None:
        super().__init__(msg("This set was changed in another tab, so your last change was not saved."))


_S, _P = t.sets, t.publications
_PUBLICATION = _P.c[Publication._fields]
_OTHERS = _P.alias("others")
_LAST_NUMBER = select(func.max(_OTHERS.c.number)).where(_OTHERS.c.set_id == _S.c.id).correlate(_S)
_IS_LATEST = (_P.c.set_id == _S.c.id) & (_P.c.number == _LAST_NUMBER.scalar_subquery())
_OWN = select(
    *_S.c["id", "listed", "updated_at", "deleted_at"], _S.c.revision.label("draft_revision"), *_PUBLICATION
).outerjoin_from(_S, _P, _IS_LATEST)
PUBLIC = select(*_PUBLICATION).join_from(_S, _P, _IS_LATEST).where(_S.c.deleted_at.is_(None))
_PUBLIC_BY_ID = PUBLIC.where(_S.c.id == bindparam("set_id"))
_LISTED = PUBLIC.where(_S.c.listed).order_by(_P.c.published_at.desc(), _S.c.id)


def create(db: Database, teacher_id: int, draft: Document) -> StoredSet:
    """A new set, unpublished and not listed."""
    set_id = secrets.token_hex(10)
    created = insert(_S).values(id=set_id, teacher_id=teacher_id, revision=1, listed=False, updated_at=now())
    with db.write() as connection:
        connection.execute(created)
        draft_parts.write(connection, set_id, draft)
        return _get(connection, teacher_id, set_id, None)


def get(db: Database, teacher_id: int, set_id: str, only: str | None = None) -> StoredSet:
    """The teacher's set, even if it is deleted.

    With `only`, a question's id or `draft_parts.HEAD`, the draft is an excerpt without the other questions.
    """
    with db.read() as connection:
        return _get(connection, teacher_id, set_id, only)


def of_teacher(db: Database, teacher_id: int, *, deleted: bool = False) -> list[StoredSet]:
    """The teacher's sets, or with `deleted` those in the bin, the last changed first."""
    state = _S.c.deleted_at.is_not(None) if deleted else _S.c.deleted_at.is_(None)
    query = _OWN.where(_S.c.teacher_id == teacher_id, state).order_by(_S.c.updated_at.desc())
    with db.read() as connection:
        return [_stored_set(connection, row) for row in connection.execute(query).all()]


def save_draft(
    db: Database, teacher_id: int, set_id: str, revision: int, draft: Document, only: str | None = None
) -> int:
    """Replaces the draft, or the excerpt `only`, that was read at `revision`. Returns the new revision.

    Raises `DraftChanged` if it has moved on, unless it equals `draft`, as when a request is sent twice.
    """
    with db.write(lock=f"set {set_id!a}") as connection:
        stored = _get(connection, teacher_id, set_id, only)
        if stored.draft == draft:
            return stored.revision
        if stored.revision != revision:
            raise DraftChanged
        if only is None:
            draft_parts.write(connection, set_id, draft)
        else:
            draft_parts.write_excerpt(connection, set_id, only, draft)
        connection.execute(
            update(_S).where(_S.c.id == set_id).values(revision=revision + 1, updated_at=now())
        )
        return revision + 1


def publish(
    db: Database,
    teacher_id: int,
    set_id: str,
    revision: int,
    document: Document,
    keys: Document | None = None,
) -> Publication:
    """Makes `document`, the checked form of the draft at `revision`, what new attempts get.

    It is stored `pinned`, with `keys` as `record_keys` gives them. Publishing the same content again records
    the keys anew and makes no new version. Raises `DraftChanged`.
    """
    document = pinned(document)
    version = content_hash(document)
    with db.write(lock=f"set {set_id!a}") as connection:
        stored = _get(connection, teacher_id, set_id, draft_parts.HEAD)
        if stored.revision != revision:
            raise DraftChanged
        last = stored.published
        if last and last.version == version:
            same = update(_P).where(_P.c.set_id == set_id, _P.c.number == last.number)
            connection.execute(same.values(revision=revision, recorded_keys=keys or {}))
            return last._replace(revision=revision)
        keep_version(connection, version, document)
        publication = Publication(set_id, last.number + 1 if last else 1, version, revision, now())
        connection.execute(insert(_P), publication._asdict() | {"recorded_keys": keys or {}})
        return publication


def recorded_keys(db: Database, publication: Publication) -> Document:
    """The keys that the set had when it was published."""
    query = select(_P.c.recorded_keys).filter_by(set_id=publication.set_id, number=publication.number)
    return dict(found(db.first(query)).recorded_keys)


def publications(db: Database, teacher_id: int, set_id: str) -> list[Publication]:
    """The set's publications, oldest first; none if it is bundled or someone else's."""
    query = select(*_PUBLICATION).join(_S).where(_owned(teacher_id, set_id)).order_by(_P.c.number)
    return [publication_in(row) for row in db.rows(query)]


def set_listed(db: Database, teacher_id: int, set_id: str, listed: bool) -> None:
    """Puts the set on the start page, or leaves it to be found by its link only."""
    _change(db, teacher_id, set_id, listed=listed)


def delete(db: Database, teacher_id: int, set_id: str) -> None:
    """Hides the set from learners and moves it to the bin. Its versions and results stay."""
    _change(db, teacher_id, set_id, deleted_at=now())


def undelete(db: Database, teacher_id: int, set_id: str) -> None:
    _change(db, teacher_id, set_id, deleted_at=None)


def published(db: Database, set_id: str) -> Publication | None:
    """The set's latest publication, which anyone with its link may open, unless the set is deleted."""
    row = db.first(_PUBLIC_BY_ID, set_id=set_id)
    return publication_in(row) if row else None


def published_by(db: Database, teacher_id: int) -> list[Publication]:
    """The latest version of each of the teacher's sets that is not deleted, last changed first."""
    query = PUBLIC.where(_S.c.teacher_id == teacher_id).order_by(_S.c.updated_at.desc())
    return [publication_in(row) for row in db.rows(query)]


def listed(db: Database, skip: int = 0, most: int | None = None) -> list[Publication]:
    """The sets that the start page lists, newest first."""
    return [publication_in(row) for row in db.rows(_LISTED.offset(skip).limit(most))]


def assignable(teacher_id: int, set_id: str) -> Select[Any]:
    """A query for the published set, not deleted, that this teacher owns or has a share in."""
    shared = select(t.shares).filter_by(set_id=set_id, teacher_id=teacher_id).exists()
    return PUBLIC.where(_S.c.id == set_id, (_S.c.teacher_id == teacher_id) | shared)


def publication_in(row: Row[*tuple[Any, ...]]) -> Publication:
    return Publication(row.set_id, row.number, row.version, row.revision, row.published_at)


def _owned(teacher_id: int, set_id: str) -> ColumnElement[bool]:
    return (_S.c.id == set_id) & (_S.c.teacher_id == teacher_id)


def _get(connection: Connection, teacher_id: int, set_id: str, only: str | None) -> StoredSet:
    return _stored_set(
        connection, found(connection.execute(_OWN.where(_owned(teacher_id, set_id))).first()), only
    )


def _stored_set(connection: Connection, row: Row[*tuple[Any, ...]], only: str | None = None) -> StoredSet:
    # The draft is read after its revision, so a save in between can only get the next one refused.
    draft = draft_parts.read(connection, row.id, only)
    latest = publication_in(row) if row.number else None
    return StoredSet(row.id, draft, row.draft_revision, row.listed, row.updated_at, row.deleted_at, latest)


def _change(db: Database, teacher_id: int, set_id: str, **values: object) -> None:
    with db.write() as connection:
        found(
            connection.scalar(update(_S).where(_owned(teacher_id, set_id)).values(values).returning(_S.c.id))
        )
