"""Keeps slow networks away from the app, as a buffering proxy would."""

from collections.abc import Callable
from io import BytesIO
from queue import SimpleQueue
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

# A browser shows the refusal of an upload only once it has sent all of it. Past this, it gets a reset.
_LARGEST_DISCARD = 1024**3
_CHUNK = 64 * 1024


class Buffered:
    """Receives each request whole, lets `at_once` of them into the app, and hands responses over whole.

    A phone that loses its signal in mid-request then holds a waiting thread, and none of the app's turns.
    """

    def __init__(self, app: WSGIApplication, *, at_once: int, largest_body: int) -> None:
        self._app = app
        self._largest_body = largest_body
        # A semaphore in effect, without the cost of `threading.Semaphore`, which is written in Python.
        self._turns: SimpleQueue[None] = SimpleQueue()
        for _ in range(at_once):
            self._turns.put(None)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        if "CONTENT_LENGTH" in environ or "HTTP_TRANSFER_ENCODING" in environ:
            try:
                self._receive(environ)
            except (OSError, RuntimeError):
                start_response("400 Bad Request", [("Content-Type", "text/plain")])
                return [b"The request was cut off."]
        self._turns.get()
        try:
            response = self._app(environ, start_response)
            try:
                return list(response)
            finally:
                if hasattr(response, "close"):
                    response.close()
        finally:
            self._turns.put(None)

    def _receive(self, environ: WSGIEnvironment) -> None:
        """States the length of a chunked body too, so that the app can refuse it as too large."""
        read: Callable[[int], bytes] = environ["wsgi.input"].read
        body = BytesIO()
        length = 0
        while length <= _LARGEST_DISCARD and (chunk := read(_CHUNK)):
            length += len(chunk)
            if length <= self._largest_body:
                body.write(chunk)
        if length < min(int(environ.get("CONTENT_LENGTH") or 0), _LARGEST_DISCARD):
            raise ConnectionAbortedError
        body.seek(0)
        environ.pop("HTTP_TRANSFER_ENCODING", None)
        environ.update({"CONTENT_LENGTH": str(length), "wsgi.input": body})
