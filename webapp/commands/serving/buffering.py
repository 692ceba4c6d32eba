"""Keeps slow networks away from the app, as a buffering proxy would."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack
from io import BytesIO
from itertools import chain
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wsgi import ClosingIterator

from webapp.web.guards.line import PLACE, Line

# A browser shows the refusal of an upload only once it has sent all of it. Past this, it gets a reset.
_LARGEST_DISCARD = 1024**3
_CHUNK = 64 * 1024
# The app has written a longer response to a file, from which the rest is read at the network's pace.
_LARGEST_WHOLE = 1024**2


class Buffered:
    """Receives each request whole, lets it into the app, and sends its response once it has left."""

    def __init__(self, app: WSGIApplication, *, largest_body: Callable[[str], int]) -> None:
        """`largest_body` gives the limit for a path."""
        self._app = app
        self._largest_body = largest_body
        self._line = Line()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if "CONTENT_LENGTH" in environ or "HTTP_TRANSFER_ENCODING" in environ:
            try:
                self._receive(environ)
            except (OSError, RuntimeError):
                start_response("400 Bad Request", [("Content-Type", "text/plain")])
                return [b"The request was cut off."]
        with self._line.admit() as environ[PLACE]:
            return self._run(environ, start_response)

    def _run(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        response = self._app(environ, start_response)
        rest, collected, size = iter(response), [], 0
        with ExitStack() as cleanup:
            if hasattr(response, "close"):
                cleanup.callback(response.close)
            for part in rest:
                collected.append(part)
                size += len(part)
                if size > _LARGEST_WHOLE:
                    return ClosingIterator(chain(collected, rest), cleanup.pop_all().close)
        return collected

    def _receive(self, environ: WSGIEnvironment) -> None:
        """States the length of a chunked body too, so that the app can refuse it as too large."""
        read: Callable[[int], bytes] = environ["wsgi.input"].read
        body = BytesIO()
        length, largest = 0, self._largest_body(environ["PATH_INFO"])
        while length <= _LARGEST_DISCARD and (chunk := read(_CHUNK)):
            length += len(chunk)
            if length <= largest:
                body.write(chunk)
        if length < min(int(environ.get("CONTENT_LENGTH") or 0), _LARGEST_DISCARD):
            raise ConnectionAbortedError
        body.seek(0)
        environ.pop("HTTP_TRANSFER_ENCODING", None)
        environ.update({"CONTENT_LENGTH": str(length), "wsgi.input": body})
