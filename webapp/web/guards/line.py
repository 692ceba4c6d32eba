"""Lets a worker's requests in one by one, since threads that compete for the interpreter all run slower."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from threading import Event, Lock
from time import monotonic
from typing import TypeVar

from flask import request

T = TypeVar("T")

PLACE = "makimodoshi.place"  # in the WSGI environment, if the server keeps a line
# After this long the next request starts anyway, so nobody waits for another's disk write.
_LONGEST_WAIT_SECONDS = 0.04
_SECONDS_AT_A_STRETCH = 0.005  # of long work, which is about what an answer takes


class Line:
    def __init__(self, longest: float = _LONGEST_WAIT_SECONDS) -> None:
        self._longest = longest
        self._front = Lock()
        self._last_is_over = Event()
        self._last_is_over.set()

    @contextmanager
    def admit(self) -> Iterator["Place"]:
        place = Place(self)
        try:
            yield place
        finally:
            place.give_way()

    def wait(self) -> Event:
        """Returns once it is the caller's turn, with the event that ends it."""
        # Only the first in line counts the time, so a long line does not all give up at once.
        with self._front:
            self._last_is_over.wait(self._longest)
            self._last_is_over = Event()
            return self._last_is_over


class Place:
    """Of a request that has been let in."""

    def __init__(self, line: Line) -> None:
        self._line = line
        self._is_over = line.wait()

    def give_way(self) -> None:
        self._is_over.set()

    def queue_again(self) -> None:
        self.give_way()
        self._is_over = self._line.wait()


def give_way() -> None:
    """Lets the next request in, before this one waits for something else."""
    if place := request.environ.get(PLACE):
        place.give_way()


def between_other_requests(parts: Iterable[T]) -> Iterator[T]:
    """For long work that comes in parts. Run beside it, a class's answers would pile up."""
    place, since = request.environ.get(PLACE), monotonic()
    for part in parts:
        yield part
        if place and monotonic() - since >= _SECONDS_AT_A_STRETCH:
            place.queue_again()
            since = monotonic()
