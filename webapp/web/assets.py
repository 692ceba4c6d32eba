"""Serves the static files, to be cached for good under their current address."""

from pathlib import PurePosixPath

from flask import Flask, Response, abort

from webapp.ui import assets


def init_app(app: Flask) -> None:
    app.add_url_rule("/static/<version>/<path:name>", "static", _serve)


def _serve(version: str, name: str) -> Response:
    names, files = dict.fromkeys(name.split(",")), assets.files()
    if not names.keys() <= files.keys():
        abort(404)
    response = Response(
        b"".join(files[each] for each in names), mimetype=assets.TYPES[PurePosixPath(name).suffix]
    )
    current = version == assets.version()
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable" if current else "no-cache"
    return response
