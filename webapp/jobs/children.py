"""This process's few children. Each is started when it is needed, and kept a while for what it has cached.

They are plain subprocesses, since `multiprocessing` would run the main module of the server again in each.
"""

import atexit
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import BoundedSemaphore, Lock, Timer
from typing import Any, TypeVar

import psutil

from webapp.i18n import current_language, msg
from webapp.refusals import Refused
from webapp.store.jobs import BROKEN_OFF

from .child import Call, Message

T = TypeVar("T")
Progress = Callable[[int, int | None], object]

MOST = 3
WAIT_SECONDS = 60  # for one of them to be free
IDLE_SECONDS = 300

_LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 19)  # Windows has classes, not numbers
_COMMAND = (sys.executable, "-P", "-c", f"from {__package__}.child import serve; serve()")


class _Child:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            _COMMAND,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        # From here, so that its imports too make way for a class.
        psutil.Process(self._process.pid).nice(_LOW_PRIORITY)

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, call: Call, progress: Progress) -> Message:
        calls, answers = self._process.stdin, self._process.stdout
        assert calls and answers
        try:
            calls.write(pickle.dumps(call))
            calls.flush()
            message: Message
            while (message := pickle.load(answers))[0] == "progress":
                progress(*message[1])
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            raise Refused(BROKEN_OFF, 503) from error
        return message

    def stop(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()


_places = BoundedSemaphore(MOST)
_idle: dict[_Child, Timer] = {}
_idle_lock = Lock()


def call(work: Callable[..., T], *arguments: Any, progress: Progress = lambda _done, _total: None) -> T:
    """Returns or raises what `work` does in a child. The function, and all that passes, must pickle."""
    with _borrowed() as child:
        kind, value = child.ask((work, arguments, current_language.get()), progress)
    if kind == "error":
        raise value
    result: T = value
    return result


@contextmanager
def _borrowed() -> Iterator[_Child]:
    if not _places.acquire(timeout=WAIT_SECONDS):
        raise Refused(msg("The server is busy checking other files. Try again in a minute."), 503)
    try:
        child = _last_used() or _Child()
        try:
            yield child
        except BaseException:
            child.stop()
            raise
        _keep(child)
    finally:
        _places.release()


def _last_used() -> _Child | None:
    with _idle_lock:
        while _idle:
            child, retirement = _idle.popitem()
            retirement.cancel()
            if child.is_alive:
                return child
            child.stop()
    return None


def _keep(child: _Child) -> None:
    def retire() -> None:
        with _idle_lock:
            if _idle.pop(child, None):
                child.stop()

    with _idle_lock:
        retirement = _idle[child] = Timer(IDLE_SECONDS, retire)
        retirement.daemon = True
        retirement.start()


@atexit.register
def _stop_idle() -> None:
    while child := _last_used():
        child.stop()
