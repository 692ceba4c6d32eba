"""Unchanging documents of quiz sets, bundled or published.

A `version` is the `webapp.quiz.files.content_hash` of a document, such as a bundled set's `hash`.
"""

from sqlalchemy import Connection, bindparam, select, text

from webapp.quiz.files import content_hash, read_version

from . import tables as t
from .columns import Document, Json
from .database import Database
from .errors import found

_INSERT = text(
    "INSERT INTO versions (hash, document) VALUES (:hash, :document) ON CONFLICT DO NOTHING"
).bindparams(bindparam("document", type_=Json))


def document(db: Database, version: str) -> Document:
    """The set with this hash, in today's version of the file. Raises `NotFound`."""
    with db.read() as connection:
        return read_document(connection, version)


def read_document(connection: Connection, version: str) -> Document:
    """The set with this hash, read on an open connection."""
    return read_version(found(connection.scalar(select(t.versions.c.document).filter_by(hash=version))))


def keep_version(connection: Connection, version: str, document: Document | None) -> None:
    """Stores the document, unless this version is there already."""
    if connection.scalar(select(t.versions.c.hash).where(t.versions.c.hash == version)):
        return
    if content_hash(found(document)) != version:
        raise ValueError(f"{version} is not the hash of this document")
    connection.execute(_INSERT, {"hash": version, "document": document})
