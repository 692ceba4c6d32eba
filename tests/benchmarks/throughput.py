"""Requests per second: prepared requests go out over raw sockets, and replies are read only afterwards."""

import gzip
import re
import selectors
import socket
import time
from contextlib import ExitStack
from statistics import median
from typing import NamedTuple

from .bare import BareServer
from .figures import at_least, require

CONNECTIONS = 16
ROUNDS = 5
_BARE_REQUESTS = 15_000
_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


class Run(NamedTuple):
    rate: float
    client_load: float  # the share of a core that the load generator took
    replies: list[bytes]  # in the order of the requests


def prepared(browser, server, path, form=None, htmx=False):
    """The bytes that this browser would send: a POST if there is a form."""
    method = "GET" if form is None else "POST"
    headers = {"Host": f"127.0.0.1:{server.port}", **browser.headers(method, htmx)}
    if form is not None:
        headers["Content-Length"] = len(form)
    lines = [
        f"{method} {path} HTTP/1.1",
        *(f"{name}: {value}" for name, value in headers.items()),
        "",
        form or "",
    ]
    return "\r\n".join(lines).encode()


def bare_request(path):
    return f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode()


def against_bare_route(work, server, folder, batches, target):
    """The figure, and the text of every reply. Batches alternate with the bare route; the first warms up."""
    with BareServer(folder / "bare") as bare:
        rounds = [
            (send_all(bare, [bare_request("/health")] * _BARE_REQUESTS), send_all(server, batch))
            for batch in batches
        ]
    require(
        all(reply_text(reply) == "ok" for run, _ in rounds for reply in run.replies), "the bare route failed"
    )
    texts = [reply_text(reply) for _, run in rounds for reply in run.replies]
    bare_runs, runs = zip(*rounds[1:], strict=True)
    load = max(run.client_load for run in bare_runs)
    require(
        load < 0.8, f"the load generator took {load:.0%} of a core, so it may have held the baseline back"
    )
    rate, bare_rate = (median(run.rate for run in each) for each in (runs, bare_runs))
    baseline = f"{bare_rate:,.0f} a second on a bare route (load generator: {load:.0%} of a core)"
    return at_least(work, f"{rate:,.0f} a second", baseline, rate / bare_rate, target), texts


def send_all(server, requests):
    replies = [b""] * len(requests)
    waiting = iter(enumerate(requests))
    in_flight = {}

    def send_next(connection):
        number, request = next(waiting, (None, None))
        if request:
            in_flight[connection] = number
            connection.sendall(request)
        else:
            in_flight.pop(connection, None)

    with ExitStack() as stack, selectors.DefaultSelector() as selector:
        connections = [
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            for _ in range(CONNECTIONS)
        ]
        started, busy = time.perf_counter(), time.process_time()
        for connection in connections:
            selector.register(connection, selectors.EVENT_READ)
            send_next(connection)
        while in_flight:
            ready = selector.select(timeout=60)
            require(ready, "the server stopped answering")
            for key, _ in ready:
                received = key.fileobj.recv(65536)
                require(received, "the server closed a connection")
                number = in_flight[key.fileobj]
                replies[number] += received
                if _is_whole(replies[number]):
                    send_next(key.fileobj)
        seconds = time.perf_counter() - started
        return Run(len(requests) / seconds, (time.process_time() - busy) / seconds, replies)


def _is_whole(reply):
    head, end, body = reply.partition(b"\r\n\r\n")
    return end and len(body) >= content_length(head)


def content_length(head):
    stated = _LENGTH.search(head)
    return int(stated[1]) if stated else 0


def is_chunked(head):
    return b"transfer-encoding: chunked" in head


def reply_text(reply):
    head, _, body = reply.partition(b"\r\n\r\n")
    text = (gzip.decompress(body) if b"content-encoding: gzip" in head.lower() else body).decode()
    require(head.startswith(b"HTTP/1.1 200"), f"{head.splitlines()[0].decode()}: {text[:300]}")
    return text
