"""The app factory, and the two routes that belong to no area."""

from pathlib import PurePosixPath

from flask import Flask, Response, abort

from webapp import paths
from webapp.settings import Settings
from webapp.store import StoreUnavailable, open_database
from webapp.ui import assets, templates

from . import (
    author,
    boards,
    classes,
    dispute,
    errors,
    home_screen,
    host,
    join,
    learn,
    pasted_links,
    responses,
    results,
    rule,
    sandbox,
    signin,
    solving,
    teach,
)
from .context import database
from .guards import exam_guard, limits, once, security, turns
from .visitor import language


def create_app(settings: Settings | None = None) -> Flask:
    """Open and migrate the database, and build the app. Raises `StoreError` if the data cannot be used."""
    settings = settings or Settings.from_environment()
    app = Flask("webapp", template_folder=paths.TEMPLATES, static_folder=None)
    app.jinja_options = templates.OPTIONS
    templates.install(app.jinja_env)
    app.extensions.update(settings=settings, database=open_database(settings.data_dir, settings.database_url))
    # Language comes first, so that every refusal is worded in it. Turns come before any form is read.
    # `once` comes after `responses`, so that it stores a reply before that is compressed.
    for part in (
        language,
        pasted_links,
        turns,
        security,
        limits,
        exam_guard,
        responses,
        once,
        errors,
        solving,
        boards,
    ):
        part.init_app(app)
    for_everyone = sandbox, dispute, rule, host, home_screen, learn, join, signin
    for area in (*for_everyone, teach, author, classes, results):
        app.register_blueprint(area.blueprint)
    app.add_url_rule("/static/<version>/<path:name>", "static", _static_file)
    app.add_url_rule("/health", "health", _health)
    return app


def _health() -> tuple[dict[str, str], int]:
    """For load balancers and monitors."""
    try:
        database().ping()
    except StoreUnavailable:
        return {"status": "database unavailable"}, 503
    return {"status": "ok"}, 200


def _static_file(version: str, name: str) -> Response:
    """Cached for good under its current address."""
    names, files = dict.fromkeys(name.split(",")), assets.files()
    if not names.keys() <= files.keys():
        abort(404)
    response = Response(
        b"".join(files[each] for each in names), mimetype=assets.TYPES[PurePosixPath(name).suffix]
    )
    current = version == assets.version()
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable" if current else "no-cache"
    return response
