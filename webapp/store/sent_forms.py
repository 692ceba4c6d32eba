"""The forms that were taken lately, so that no server takes one of them again."""

from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import delete, insert, select, update

from . import tables as t
from .columns import now
from .database import Database
from .quotas import FORMS_OF_A_BROWSER, FORMS_OF_AN_ADDRESS

LIFE = timedelta(days=30)

_forms = t.sent_forms.c


class Sender(NamedTuple):
    browser: str
    address: str


def claim(db: Database, key: str, sender: Sender | None = None) -> bool:
    """Whether the caller is the first with this key. If so, it must `settle` or `release` it.

    Raises `OverLimit` if there is a `sender`, and they have sent too many.
    """
    with db.write(lock=f"form {key}") as connection:
        if connection.scalar(select(_forms.key).where(_forms.key == key)):
            return False
        if sender:
            FORMS_OF_A_BROWSER.spend(connection, sender.browser)
            FORMS_OF_AN_ADDRESS.spend(connection, sender.address)
        connection.execute(delete(t.sent_forms).where(_forms.sent_at < now() - LIFE))
        connection.execute(insert(t.sent_forms).values(key=key, sent_at=now()))
        return True


def settle(db: Database, key: str, reply: str) -> None:
    with db.write() as connection:
        connection.execute(update(t.sent_forms).where(_forms.key == key).values(reply=reply))


def release(db: Database, key: str) -> None:
    with db.write() as connection:
        connection.execute(delete(t.sent_forms).where(_forms.key == key))


def reply_to(db: Database, key: str) -> str | None:
    """The stored reply, or None until the form is settled."""
    row = db.first(select(_forms.reply).where(_forms.key == key))
    return row.reply if row else None
