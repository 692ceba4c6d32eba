"""The imported card list, which all teachers and learners share."""

import secrets
from collections.abc import Sequence

from sqlalchemy import delete, insert, select

from webapp.cardlist.files import CardFile
from webapp.cardlist.listed import ListedCard
from webapp.cardlist.merging import merged

from . import tables as t
from .database import Database

_STAMP = "card_list"
_IS_STAMP = t.settings.c.name == _STAMP
_STORED_STAMP = select(t.settings.c.value).where(_IS_STAMP)
_ALL = select(*t.cards.c[ListedCard._fields]).order_by(t.cards.c.place)


def stamp(db: Database) -> str | None:
    """A text that changes with every import, so that servers notice one, or None without a list."""
    row = db.first(_STORED_STAMP)
    return row.value if row else None


def listed(db: Database) -> list[ListedCard]:
    return list(map(ListedCard._make, db.rows(_ALL)))


def add(db: Database, files: Sequence[CardFile], *, replace: bool = False) -> int:
    """Imports all the files or none, and returns how many cards there are then. Raises `CardListError`."""
    with db.write(lock=_STAMP) as connection:
        cards = merged([] if replace else list(map(ListedCard._make, connection.execute(_ALL))), files)
        connection.execute(delete(t.cards))
        connection.execute(insert(t.cards), [{"place": n, **card._asdict()} for n, card in enumerate(cards)])
        connection.execute(delete(t.settings).where(_IS_STAMP))
        connection.execute(insert(t.settings).values(name=_STAMP, value=secrets.token_hex(8)))
    return len(cards)
