"""The imported card list, which all teachers and learners share."""

import secrets
from collections.abc import Iterable, Sequence
from itertools import starmap
from typing import Any, NamedTuple

from sqlalchemy import Row, bindparam, delete, func, insert, select

from webapp.cardlist.files import CardFile
from webapp.cardlist.listed import ListedCard
from webapp.cardlist.merging import merged
from webapp.cardlist.texts import CardText
from webapp.i18n import Text

from . import tables as t
from .database import Database

_STAMP = "card_list"
_IS_STAMP = t.settings.c.name == _STAMP
_STORED_STAMP = select(t.settings.c.value).where(_IS_STAMP)
_WITHOUT_TEXT = select(*t.cards.c[ListedCard._fields[:-1]]).order_by(t.cards.c.place)
_ALL = _WITHOUT_TEXT.add_columns(t.cards.c.text)
# An import moves the places, so they count only together with their list's stamp.
_TEXTS = select(t.cards.c.place, t.cards.c.text).where(
    t.cards.c.place.in_(bindparam("places", expanding=True)),
    _STORED_STAMP.scalar_subquery() == bindparam("stamp"),
)
_ROWS_AT_ONCE = 1000


class Imported(NamedTuple):
    total: int  # cards in the list
    notes: list[Text]


def stamp(db: Database) -> str | None:
    """A text that changes with every import, so that servers notice one, or None without a list."""
    row = db.first(_STORED_STAMP)
    return row.value if row else None


def listed(db: Database) -> list[ListedCard]:
    return _cards(db.rows(_ALL))


def without_text(db: Database) -> list[ListedCard]:
    """The list as a worker keeps it in memory."""
    return list(starmap(ListedCard, db.rows(_WITHOUT_TEXT)))


def texts(db: Database, stamp: str | None, places: Sequence[int]) -> dict[int, CardText]:
    return {row.place: CardText(*row.text) for row in db.rows(_TEXTS, places=places, stamp=stamp)}


def count_without_text(db: Database) -> int:
    return int(db.rows(select(func.count()).where(t.cards.c.text == ()))[0][0])


def add(db: Database, files: Sequence[CardFile], *, replace: bool = False) -> Imported:
    """Imports all the files or none. Raises `CardListError`."""
    with db.write(lock=_STAMP) as connection:
        cards, notes = merged([] if replace else _cards(connection.execute(_ALL)), files)
        connection.execute(delete(t.cards))
        for first in range(0, len(cards), _ROWS_AT_ONCE):
            some = enumerate(cards[first : first + _ROWS_AT_ONCE], first)
            rows = [card._asdict() | {"place": place, "text": card.text or ()} for place, card in some]
            connection.execute(insert(t.cards), rows)
        connection.execute(delete(t.settings).where(_IS_STAMP))
        connection.execute(insert(t.settings).values(name=_STAMP, value=secrets.token_hex(8)))
    return Imported(len(cards), notes)


def _cards(rows: Iterable[Row[Any]]) -> list[ListedCard]:
    return [ListedCard._make((*row[:-1], CardText(*row.text))) for row in rows]
