"""The positions behind short links. They are kept for good, with nothing on who shared them."""

import json
from base64 import b32encode
from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import insert, or_, select

from . import quotas
from . import tables as t
from .database import Database
from .errors import found

_LINKS = t.short_links.c
_CODE_LENGTH = 12  # 60 bits


class Codes(NamedTuple):
    """Neither can be worked out from the other."""

    telling: str
    asking: str


class Linked(NamedTuple):
    position: dict[str, str]
    asks: bool


def keep(db: Database, position: Mapping[str, str], address: str) -> Codes | None:
    """The position's codes, or None if another position has one of them. Raises `OverLimit`."""
    codes = Codes(_code("tells", position), _code("asks", position))
    holder = select(_LINKS.position).where(or_(_LINKS.code.in_(codes), _LINKS.asking_code.in_(codes)))
    with db.write(lock="short links") as connection:
        if stored := connection.scalar(holder):
            return codes if stored == position else None
        quotas.SHORT_LINKS.spend(connection, address)
        connection.execute(
            insert(t.short_links).values(code=codes.telling, asking_code=codes.asking, position=position)
        )
    return codes


def linked_by(db: Database, code: str) -> Linked:
    """Raises `NotFound`."""
    code = code.lower()
    row = found(db.first(select(t.short_links).where(or_(_LINKS.code == code, _LINKS.asking_code == code))))
    return Linked(row.position, asks=row.asking_code == code)


def _code(purpose: str, position: Mapping[str, str]) -> str:
    digest = sha256(json.dumps([purpose, position], sort_keys=True).encode()).digest()
    return b32encode(digest).decode().lower()[:_CODE_LENGTH]
