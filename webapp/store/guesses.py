"""Counts of wrong guesses, which every worker and server on this database shares."""

from datetime import datetime, timedelta

from limits.storage import Storage
from sqlalchemy import bindparam, delete, select

from . import tables as t
from .columns import now
from .counts import count
from .database import Database
from .errors import StoreUnavailable

_G = t.counts
_WINDOW = select(_G.c.tries, _G.c.ends_at).where(
    _G.c.key == bindparam("key"), _G.c.ends_at > bindparam("now")
)


class GuessCounts(Storage):
    """What the library `limits` asks of a storage. A count starts with its first guess, and then runs out."""

    STORAGE_SCHEME = None

    def __init__(self, db: Database) -> None:
        super().__init__(wrap_exceptions=True)
        self._db = db

    @property
    def base_exceptions(self) -> type[Exception]:
        return StoreUnavailable

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        with self._db.write() as connection:
            return count(connection, key, timedelta(seconds=expiry), amount).tries

    def get(self, key: str) -> int:
        return self._window(key)[0]

    def get_expiry(self, key: str) -> float:
        return self._window(key)[1].timestamp()

    def check(self) -> bool:
        self._db.ping()
        return True

    def reset(self) -> int:
        with self._db.write() as connection:
            return connection.execute(delete(_G)).rowcount

    def clear(self, key: str) -> None:
        with self._db.write() as connection:
            connection.execute(delete(_G).where(_G.c.key == key))

    def _window(self, key: str) -> tuple[int, datetime]:
        tries, ends_at = next(iter(self._db.look_up(_WINDOW, key=key, now=now())), (0, now()))
        return tries, ends_at
