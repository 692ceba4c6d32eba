"""Compresses responses, so that no proxy is needed for light pages."""

import zlib
from functools import lru_cache

import brotli
from flask import Flask, Response, request
from werkzeug.http import parse_accept_header

_SMALLEST_WORTH_IT = 600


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
    return zlib.compress(body, 9 if thorough else 1, wbits=31)


def _compress(response: Response) -> Response:
    if (
        response.is_streamed
        or "Content-Encoding" in response.headers
        or not response.content_type.startswith("text/")
    ):
        return response
    response.headers.setdefault("Vary", "Accept-Encoding")
    encoding = accepted_encoding()
    if encoding and len(body := response.get_data()) >= _SMALLEST_WORTH_IT:
        response.set_data(compressed(body, encoding, thorough=False))
        response.headers["Content-Encoding"] = encoding
    return response
