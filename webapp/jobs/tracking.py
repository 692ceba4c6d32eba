"""Keeping a job's row in the database up to date while it runs."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

from webapp.i18n import Text, msg
from webapp.refusals import Refused
from webapp.store import Database, StoreUnavailable, jobs

from .children import Progress

_PULSE_SECONDS = 1


@contextmanager
def tracked(db: Database, key: str) -> Iterator[Progress]:
    """Around the work of a job that has begun. It reports also while nothing moves, as a sign of life."""
    latest: tuple[int, int | None] = (0, None)
    is_over = Event()

    def advance(done: int, total: int | None) -> None:
        nonlocal latest
        latest = done, total

    def pulse() -> None:
        while not is_over.wait(_PULSE_SECONDS):
            with suppress(StoreUnavailable):
                jobs.advance(db, key, *latest)

    Thread(target=pulse, daemon=True).start()
    failure = None
    try:
        yield advance
    except Exception as error:
        failure = _reason(error)
        raise
    finally:
        is_over.set()
        # An end that cannot be stored shows as silence.
        with suppress(StoreUnavailable):
            jobs.end(db, key, failure)


def _reason(error: Exception) -> Text:
    match error:
        case Refused():
            return error.message
        case StoreUnavailable():
            return msg("The database cannot be written: {reason}.", reason=str(error))
    return msg("Something went wrong on the server. Please try again.")
