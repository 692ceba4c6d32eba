"""Threads that compete for the interpreter all run slower, so requests take turns."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Lock

# After this long the next request starts anyway, so nobody waits for another's disk write or export.
LONGEST_TURN_SECONDS = 0.04


class Turns:
    def __init__(self, longest: float = LONGEST_TURN_SECONDS) -> None:
        self._longest = longest
        self._line = Lock()
        self._last_is_over = Event()
        self._last_is_over.set()

    @contextmanager
    def take(self) -> Iterator[None]:
        """Only the first in line counts the time, so a long line does not all give up at once."""
        with self._line:
            self._last_is_over.wait(self._longest)
            is_over = self._last_is_over = Event()
        try:
            yield
        finally:
            is_over.set()
