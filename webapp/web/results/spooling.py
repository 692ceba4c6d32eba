"""Responses that may be too large to hold in memory."""

from collections.abc import Iterable
from contextlib import ExitStack
from tempfile import SpooledTemporaryFile

from flask import Response, stream_template
from werkzeug.wsgi import FileWrapper

_IN_MEMORY = 1024**2
_CHUNK = 64 * 1024


def spooled(parts: Iterable[bytes], content_type: str) -> Response:
    """Written whole before it is sent: a failure gives an error page, and a download needs no database."""
    with ExitStack() as cleanup:
        file = cleanup.enter_context(SpooledTemporaryFile(_IN_MEMORY))
        size = sum(map(file.write, parts))
        file.seek(0)
        if size <= _IN_MEMORY:
            return Response(file.read(), content_type=content_type)
        cleanup.pop_all()
    response = Response(FileWrapper(file, _CHUNK), content_type=content_type)
    response.content_length = size
    response.call_on_close(file.close)  # compression hides the wrapper from the server
    return response


def spooled_page(template: str, **variables: object) -> Response:
    return spooled(map(str.encode, stream_template(template, **variables)), "text/html; charset=utf-8")
