"""Work that would hold up a class if it ran in the server's own interpreter.

`call` has it done by one of a few child processes, and `tracked` keeps its progress in the database.
"""

import os
import signal
import time
from collections.abc import Callable, Iterator, MutableSequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from multiprocessing import RawArray, parent_process
from multiprocessing.context import SpawnContext, SpawnProcess
from queue import Empty, LifoQueue
from threading import Event, Lock, Thread, Timer
from typing import Any, TypeVar

import psutil

from webapp.i18n import Language, Text, current_language, msg, speaking
from webapp.refusals import Refused
from webapp.store import Database, StoreUnavailable, jobs

T = TypeVar("T")
Progress = Callable[[int, int | None], object]

MOST_CHILDREN = 3
WAIT_SECONDS = 60  # for one of them to be free
IDLE_SECONDS = 300
_PULSE_SECONDS = 1
LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 19)  # Windows has classes, not numbers

# How much is done, and of how much. A child shares these two numbers with the server.
_reported: MutableSequence[int] = [0, 0]
_waited = ContextVar("waited", default=0.0)  # the seconds that children have worked for this thread


def call(work: Callable[..., T], *arguments: Any, progress: Progress = lambda _done, _total: None) -> T:
    """Returns or raises what `work` does in a child. The function, and all that passes, must pickle."""
    try:
        child = _free.get(timeout=WAIT_SECONDS)
    except Empty:
        raise Refused(msg("The server is busy right now. Try again in a moment."), 503) from None
    try:
        return child.run(work, arguments, progress)
    finally:
        _free.put(child)


def call_promptly(
    work: Callable[..., T], *arguments: Any, progress: Progress = lambda _done, _total: None
) -> T:
    """`call`, for work that a page waits for. Its child has normal priority."""
    with _prompt_turn:
        return _prompt_child.run(work, arguments, progress)


def seconds_spent() -> float:
    """A clock of this thread's work: its CPU time, and the time that children took for it."""
    return time.thread_time() + _waited.get()


def report(done: int, total: int | None) -> None:
    """Tells the server how far the work in this child has come."""
    _reported[:] = done, total or 0


@contextmanager
def tracked(db: Database, key: str) -> Iterator[Progress]:
    """Stores the progress of a job that has begun, every second as a sign of life, and then its end."""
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


class _Process(SpawnProcess):
    def start(self) -> None:
        self.daemon = True  # a server that stops does not wait for it
        super().start()


class _LowProcess(_Process):
    def start(self) -> None:
        super().start()
        # From here, so that its imports too make way for a class.
        psutil.Process(self.pid).nice(LOW_PRIORITY)


class _Context(SpawnContext):
    Process = _Process


class _LowContext(SpawnContext):
    Process = _LowProcess


class _Child:
    """A pool of one process, so that its death ends no other job. It is kept a while for its caches."""

    def __init__(self, context: SpawnContext) -> None:
        self._context = context
        self._pool: ProcessPoolExecutor | None = None
        self._retirement: Timer | None = None

    def run(self, work: Callable[..., T], arguments: tuple[Any, ...], progress: Progress) -> T:
        if self._retirement:
            self._retirement.cancel()
        started = time.monotonic()
        future = self._submit(partial(_work_in, current_language.get(), work, arguments))
        while not wait([future], timeout=_PULSE_SECONDS / 4).done:
            progress(self._reported[0], self._reported[1] or None)
        _waited.set(_waited.get() + time.monotonic() - started)
        assert self._pool
        self._retirement = Timer(IDLE_SECONDS, self._pool.shutdown)
        self._retirement.daemon = True
        self._retirement.start()
        try:
            return future.result()
        except BrokenExecutor as error:
            raise Refused(jobs.BROKEN_OFF, 503) from error

    def _submit(self, work: Callable[[], T]) -> Future[T]:
        if self._pool:
            self._reported[:] = 0, 0
            with suppress(RuntimeError):  # it has retired, or died
                return self._pool.submit(work)
        self._reported: Any = RawArray("q", 2)
        self._pool = ProcessPoolExecutor(1, self._context, initializer=_begin, initargs=(self._reported,))
        return self._pool.submit(work)


# The one that was used last comes first, since it may know the set already.
_free: LifoQueue[_Child] = LifoQueue()
for _ in range(MOST_CHILDREN):
    _free.put(_Child(_LowContext()))
_prompt_child, _prompt_turn = _Child(_Context()), Lock()


def _begin(reported: MutableSequence[int]) -> None:
    global _reported
    _reported = reported
    # Ctrl-C reaches every process of the terminal. This one ends when the server has.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_parent, daemon=True).start()


def end_with_parent() -> None:
    """Waits in a thread of a child process, since a parent that is killed cannot stop its children."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _work_in(language: Language, work: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    with speaking(language):
        return work(*arguments)
