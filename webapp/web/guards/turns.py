"""Makes strangers' dear requests take turns, so that they cannot hold up a class.

Addresses and cookies are free, so this goes by cost alone. Requests of one kind, which is a route and a rough
size, run one at a time, and what they cost is measured. The dear kinds share one turn, and half of the time.
"""

import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from threading import Lock, Semaphore

from flask import Flask, current_app, g, request

from webapp.i18n import msg
from webapp.jobs import seconds_spent
from webapp.learning.puzzles import today
from webapp.refusals import Refused
from webapp.store import StoreUnavailable
from webapp.ui.links import unpacked
from webapp.web.visitor.learners import current_viewer
from webapp.web.visitor.teachers import signed_in_teacher

from .line import give_way

MOST_WAITING = 96  # dear requests; each holds a thread
WAIT_SECONDS = 45  # proxies give up after a minute
_DEAR_SECONDS = 0.015  # of CPU time, or a child's time; an answer takes a fifth of that
_LARGE_SECONDS = 0.03  # the first guess for a large kind
_LONGEST_REST = 2  # seconds
_WEIGHT = 0.2  # of the latest request in its kind's cost, so that a cold start is soon forgotten
_LARGE = 16 * 1024  # bytes; no answer is as long, so such a request waits even if a class sends it


class Busy(Refused):
    def __init__(self) -> None:
        super().__init__(msg("The server is busy right now. Try again in a moment."), 429)


@dataclass
class _Kind:
    turn: Lock = field(default_factory=Lock)
    seconds: float = 0

    @property
    def is_dear(self) -> bool:
        return self.seconds > _DEAR_SECONDS


class Turns:
    """Those of one worker."""

    def __init__(self) -> None:
        self._kinds: dict[Hashable, _Kind] = {}
        self._places = Semaphore(MOST_WAITING)
        self._dear_turn = Lock()
        self._rests_until = 0.0

    @contextmanager
    def taken(
        self, key: Hashable, must_wait: Callable[[], bool], *, is_large: bool = False
    ) -> Iterator[None]:
        """Around a request of this kind. `must_wait` is asked only if it would have to. Raises `Busy`."""
        # A large one is dear until it has been measured, or a burst of new kinds would all run at once.
        kind = self._kinds.setdefault(key, _Kind(seconds=_LARGE_SECONDS if is_large else 0))
        with ExitStack() as held:
            if not kind.is_dear and kind.turn.acquire(blocking=False):
                held.callback(kind.turn.release)
            elif must_wait():
                self._wait(kind, held)
            started = seconds_spent()
            try:
                yield
            finally:
                kind.seconds += _WEIGHT * (seconds_spent() - started - kind.seconds)

    def _wait(self, kind: _Kind, held: ExitStack) -> None:
        deadline = time.monotonic() + WAIT_SECONDS

        def hold(lock: "Lock | Semaphore", seconds: float) -> None:
            if not lock.acquire(timeout=max(seconds, 0)):
                raise Busy
            held.callback(lock.release)

        if kind.is_dear:
            hold(self._places, 0)
        # One of each kind waits for the dear turn, so a stream of one kind delays the others only once.
        hold(kind.turn, WAIT_SECONDS)
        if kind.is_dear:
            hold(self._dear_turn, deadline - time.monotonic())
            time.sleep(max(self._rests_until - time.monotonic(), 0))
            held.callback(self._rest, time.monotonic())

    def _rest(self, started: float) -> None:
        """As long as the work took, which leaves time for the child processes too."""
        self._rests_until = time.monotonic() + min(time.monotonic() - started, _LONGEST_REST)


def init_app(app: Flask) -> None:
    app.extensions["turns"] = Turns()
    app.before_request(_take_turn)
    app.teardown_request(_end_turn)


def _take_turn() -> None:
    if request.endpoint == "health":
        return
    size = len(request.full_path) + min(request.content_length or 0, 64 * _LARGE)
    if "packed" in request.args:
        with suppress(Refused):
            size += sum(map(len, unpacked(request.args["packed"]).values()))
    # Every part is one of a few values, whatever is sent.
    kind = request.endpoint, request.method == "POST", max(size, 1024).bit_length() // 2
    g.turn = ExitStack()
    g.turn.enter_context(
        current_app.extensions["turns"].taken(kind, lambda: _must_wait(size), is_large=size >= _LARGE)
    )


def _must_wait(size: int) -> bool:
    # A static file is kept by shared caches, so the cookie stays unread.
    if request.endpoint != "static":
        with suppress(StoreUnavailable):
            if (size < _LARGE and _is_classwork() and current_viewer().is_member) or signed_in_teacher():
                return False
    g.pop("viewer", None)  # an exam may open during the wait
    give_way()
    return True


def _is_classwork() -> bool:
    """Anyone with a class's code is a member, so only its answers, polls and pages go ahead of the line."""
    days_ago = today().toordinal() - (request.view_args or {}).get("day", today().toordinal())
    is_extra = request.path.endswith((".png", ".apkg")) or days_ago > 1  # an old daily puzzle must be dealt
    return request.blueprint in ("learn", "join", "rule") and not is_extra


def _end_turn(_error: BaseException | None) -> None:
    if turn := g.pop("turn", None):
        turn.close()
