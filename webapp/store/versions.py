"""Unchanging documents of quiz sets, bundled or published, named by the hash of their content."""

import hashlib
import json

from sqlalchemy import Connection, bindparam, select, text

from . import tables as t
from .columns import Document, Json
from .database import Database
from .errors import found

_INSERT = text(
    "INSERT INTO versions (hash, document) VALUES (:hash, :document) ON CONFLICT DO NOTHING"
).bindparams(bindparam("document", type_=Json))


def content_hash(document: Document) -> str:
    """What the rest of the store calls a `version`. It reads the whole document, so keep the result."""
    return hashlib.sha256(json.dumps(document, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def document(db: Database, version: str) -> Document:
    """Never changes, so it may be cached for good. Raises `NotFound`."""
    with db.read() as connection:
        stored: Document = found(
            connection.scalar(select(t.versions.c.document).where(t.versions.c.hash == version))
        )
    return stored


def keep_version(connection: Connection, version: str, document: Document | None) -> None:
    """Within the store: stores the document, unless this version is there already."""
    if connection.scalar(select(t.versions.c.hash).where(t.versions.c.hash == version)):
        return
    if content_hash(found(document)) != version:
        raise ValueError(f"{version} is not the hash of this document")
    connection.execute(_INSERT, {"hash": version, "document": document})
