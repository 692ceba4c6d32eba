"""What is done to a response on its way out: it is compressed, and its headers are kept short."""

from flask import Flask, Response, render_template
from flask_compress import Compress

# nginx answers 502 if a response's headers exceed 4 kB. This leaves room for cookies and the other headers.
_LONGEST_LOCATION = 1500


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
    app.after_request(_redirect_by_a_page)


def _redirect_by_a_page(response: Response) -> Response:
    """For an address that is too long for a header, such as one that holds a position."""
    if len(response.headers.get("Location", "")) > _LONGEST_LOCATION:
        response.set_data(render_template("onward.html", address=response.headers.pop("Location")))
        response.status_code, response.mimetype = 200, "text/html"
    return response
