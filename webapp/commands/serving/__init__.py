"""Runs a WSGI app on granian: its main process and its workers."""

import ctypes
import gc
import os
import platform
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from wsgiref.types import WSGIApplication

import click
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from webapp.jobs import end_with_parent
from webapp.quiz.puzzles import search
from webapp.web import solving
from webapp.web.guards.security import largest_body
from webapp.web.guards.turns import MOST_WAITING

from .buffering import Buffered
from .listening import is_listening

# Granian's backpressure counts open connections, idle ones too, and a browser keeps up to six.
_CONNECTIONS = 4096
# Threads start on demand. Enough that answers waiting for a slow disk, or phones that stall in
# mid-request, hold up nobody else.
_THREADS = 64 + MOST_WAITING
# An answer hands the interpreter over dozens of times, and waits this long for a dear request each time.
_SWITCH_SECONDS = 0.0005
_SECONDS_TO_FINISH = 5
# A worker uses one core. Each has its own memory and database connections, so the default is modest.
DEFAULT_WORKERS = min(os.cpu_count() or 1, 4)
_M_ARENA_MAX = -8  # from glibc's malloc.h


def run(
    make_app: Callable[[], WSGIApplication],
    address: str,
    port: int,
    greeting: str,
    workers: int = DEFAULT_WORKERS,
) -> None:
    """Serve until Ctrl-C or SIGTERM, printing `greeting` once the port takes connections.

    `make_app` is called in each worker. It must pickle, since Windows and macOS spawn those processes.
    """
    _allow_open_files()
    _use_one_heap()
    server = Granian(
        "makimodoshi",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        workers=workers,
        backpressure=_CONNECTIONS,
        blocking_threads=_THREADS,
        workers_kill_timeout=_SECONDS_TO_FINISH,
        respawn_failed_workers=True,
        log_level=LogLevels.error,
    )
    server.on_startup(partial(_on_any_signal, server.signal_handler_interrupt))
    if sys.platform != "win32":
        # Granian takes SIGHUP as "reload", and so would outlive its terminal and keep the port.
        server.on_startup(partial(signal.signal, signal.SIGHUP, signal.getsignal(signal.SIGHUP)))
    greet = partial(_greet, _one_byte(), address, port, greeting)
    server.serve(target_loader=partial(_start_worker, make_app, greet), wrap_loader=False)


def _on_any_signal(stop: Callable[[], None]) -> None:
    """Hears signals in a thread of its own.

    Python runs handlers in the main thread, where granian waits without a timeout. On Windows before
    Python 3.14, no signal ends that wait.
    """
    heard, told = socket.socketpair()
    told.setblocking(False)
    signal.set_wakeup_fd(told.detach())

    def listen() -> None:
        heard.recv(1)
        stop()

    threading.Thread(target=listen, daemon=True).start()


def _start_worker(make_app: Callable[[], WSGIApplication], greet: Callable[[], None]) -> WSGIApplication:
    # Inherited from the main process, which would take this worker's signals for its own.
    signal.set_wakeup_fd(-1)
    threading.Thread(target=end_with_parent, daemon=True).start()
    sys.setswitchinterval(_SWITCH_SECONDS)
    search.elsewhere = solving.in_a_child
    app = make_app()
    # What is loaded by now stays for good. Walking it in every full collection would stall requests.
    gc.freeze()
    threading.Thread(target=greet, daemon=True).start()
    return Buffered(app, largest_body=largest_body)


def _one_byte() -> socket.socket:
    """A socket that holds one byte, so that only the first worker to read from it prints the greeting."""
    reader, writer = socket.socketpair()
    with writer:
        writer.send(b"!")
    return reader


def _greet(lot: socket.socket, address: str, port: int, greeting: str) -> None:
    if lot.recv(1):
        while not is_listening(address, port):
            time.sleep(0.01)
        click.echo(greeting)


def _use_one_heap() -> None:
    """Keeps glibc from giving each thread a heap, which would stay as large as its largest request."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _allow_open_files() -> None:
    """Raises the limit on open files, since 256 on macOS or 1,024 on Linux is too few for a hall."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * _CONNECTIONS if hard == resource.RLIM_INFINITY else min(2 * _CONNECTIONS, hard)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
