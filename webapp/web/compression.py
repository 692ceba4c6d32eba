"""Compresses responses, so that no proxy is needed for light pages."""

from flask import Flask
from flask_compress import Compress


def init_app(app: Flask) -> None:
    app.config.update(
        # Browsers offer Brotli only over HTTPS and on loopback, so a classroom gets gzip.
        COMPRESS_ALGORITHM=["br", "gzip"],
        COMPRESS_ALGORITHM_STREAMING=["br", "gzip"],
        # Below the default level, which trades a few bytes for time on every reply.
        COMPRESS_LEVEL=4,
        # No response has a validator: it is either never stored, or cached for good.
        COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,
        # The lowest level at which Brotli makes these pages smaller than gzip does.
        COMPRESS_BR_LEVEL=5,
        # The default list lacks the spreadsheets.
        COMPRESS_MIMETYPES=[
            "text/html",
            "text/css",
            "text/javascript",
            "text/plain",
            "text/csv",
            "image/svg+xml",
        ],
    )
    Compress(app)
