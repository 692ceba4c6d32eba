"""The exceptions that the store raises."""

from typing import TypeVar

from webapp.i18n import Text
from webapp.refusals import Refused

T = TypeVar("T")


class StoreError(Exception):
    """The data cannot be opened, saved or restored. The message is one line for whoever runs the command."""


class StoreUnavailable(Exception):
    """A full disk, a held lock or a server out of reach. The same call can be repeated later."""


class StoreBusy(StoreUnavailable):
    """Others held the lock, or all connections, for too long."""


class NotFound(Exception):
    """The thing asked for does not exist, or belongs to someone else."""


class OverLimit(Refused):
    """The request would store more than a stated limit allows."""

    def __init__(self, message: Text) -> None:
        super().__init__(message, 429)


def found(value: T | None) -> T:
    if value is None:
        raise NotFound
    return value


def cause_of(error: BaseException) -> str:
    """The first line of what the driver or the system said, without SQL."""
    cause = getattr(error, "strerror", None) or getattr(error, "orig", None) or error
    return " ".join(str(cause).partition("\n")[0].split()).rstrip(".")
