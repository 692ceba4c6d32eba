"""Compresses responses, so that no proxy is needed for light pages."""

import zlib
from functools import lru_cache

import brotli
from flask import Flask, Response, request
from isal import isal_zlib
from werkzeug.http import parse_accept_header

_SMALLEST_WORTH_IT = 600
_GZIP = 31


def init_app(app: Flask) -> None:
    app.after_request(_compress)


def accepted_encoding() -> str | None:
    return _best_encoding(request.environ.get("HTTP_ACCEPT_ENCODING", "")[:200])


@lru_cache(maxsize=64)
def _best_encoding(header: str) -> str | None:
    # Browsers offer Brotli only over HTTPS and on loopback, so a classroom gets gzip.
    return parse_accept_header(header).best_match(("br", "gzip"))


def compressed(body: bytes, encoding: str, *, thorough: bool) -> bytes:
    if encoding == "br":
        packed: bytes = brotli.compress(body, quality=11 if thorough else 1)
        return packed
    return zlib.compress(body, 9, wbits=_GZIP) if thorough else isal_zlib.compress(body, 1, wbits=_GZIP)


def _compress(response: Response) -> Response:
    headers = dict(response.headers.to_wsgi_list())
    if response.is_streamed or "Vary" in headers or not headers.get("Content-Type", "").startswith("text/"):
        return response  # static files come packed, and say so with Vary
    response.headers.add("Vary", "Accept-Encoding")
    encoding = accepted_encoding()
    if encoding and len(body := response.get_data()) >= _SMALLEST_WORTH_IT:
        response.set_data(compressed(body, encoding, thorough=False))
        response.headers.add("Content-Encoding", encoding)
    return response
