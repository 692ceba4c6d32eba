"""A child process. It reads pickled calls from its standard input, and answers on its standard output."""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO, Literal

from webapp.i18n import Language, speaking

Call = tuple[Callable[..., Any], tuple[Any, ...], Language]
Message = tuple[Literal["progress", "result", "error"], Any]

_to_server: BinaryIO | None = None


def in_child() -> bool:
    return _to_server is not None


def report(done: int, total: int | None) -> None:
    """For the work to say how far it is."""
    _send(("progress", (done, total)))


def serve() -> None:
    global _to_server
    _to_server, sys.stdout = sys.stdout.buffer, sys.stderr
    # Ctrl-C reaches every process of the terminal. This one ends when the server has.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    calls: SimpleQueue[Call] = SimpleQueue()
    Thread(target=_listen, args=(calls,), daemon=True).start()
    while True:
        work, arguments, language = calls.get()
        try:
            with speaking(language):
                _send(("result", work(*arguments)))
        except Exception as error:
            error.add_note(traceback.format_exc())
            _send(("error", error))


def _listen(calls: SimpleQueue[Call]) -> None:
    """The input ends with the server, even one that is killed. So does the work, wherever it is."""
    try:
        # Not `sys.stdin`, whose lock this thread would be holding when the interpreter exits.
        with os.fdopen(sys.stdin.fileno(), "rb") as from_server:
            while True:
                calls.put(pickle.load(from_server))
    except EOFError:
        pass
    except Exception:
        traceback.print_exc()
    os._exit(0)


def _send(message: Message) -> None:
    if _to_server:
        _to_server.write(pickle.dumps(message))
        _to_server.flush()
