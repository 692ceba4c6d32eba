"""Quicker reading of forms. Every move posts its whole position as one field."""

from typing import IO, Any
from urllib.parse import unquote_to_bytes

from flask import Flask, Request
from werkzeug.formparser import FormDataParser


def init_app(app: Flask) -> None:
    app.request_class = _Request


def form_pairs(body: bytes) -> list[tuple[str, str]]:
    """What `parse_qsl` gives, without its Python loop over every escape: JSON has hundreds."""
    pairs = (pair.partition(b"=") for pair in body.split(b"&") if pair)
    return [(_unescaped(name), _unescaped(value)) for name, _, value in pairs]


def _unescaped(text: bytes) -> str:
    text = text.replace(b"+", b" ")
    try:
        raw = text.replace(b"\\", b"%5C").replace(b"%", b"\\x").decode("unicode_escape").encode("latin-1")
    except UnicodeDecodeError:
        raw = unquote_to_bytes(text)  # a % that starts no escape
    return raw.decode(errors="replace")


class _FormParser(FormDataParser):
    def _parse_urlencoded(
        self, stream: IO[bytes], mimetype: str, content_length: int | None, options: dict[str, str]
    ) -> Any:
        # The stream is already limited to MAX_CONTENT_LENGTH.
        return stream, self.cls(form_pairs(stream.read())), self.cls()


class _Request(Request):
    form_data_parser_class = _FormParser
