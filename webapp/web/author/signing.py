"""Data that waits in a page and is trusted when it comes back, to whichever server."""

from typing import Any

from flask import current_app
from itsdangerous import BadData, URLSafeSerializer

from webapp.ui.board.actions import garbled


def sign(data: object, purpose: str) -> str:
    return _serializer(purpose).dumps(data)


def read_signed(text: str, purpose: str) -> Any:
    """Refuses what no server of ours signed for this purpose."""
    try:
        return _serializer(purpose).loads(text)
    except BadData:
        raise garbled() from None


def _serializer(purpose: str) -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt=purpose)
