"""The app factory."""

from flask import Flask

from webapp import paths
from webapp.settings import Settings
from webapp.store import StoreUnavailable, open_database
from webapp.ui import templates

from . import (
    assets,
    author,
    classes,
    errors,
    join,
    known_cards,
    language,
    learn,
    limits,
    once,
    responses,
    results,
    rule,
    sandbox,
    security,
    signin,
    teach,
)
from .context import attach, database


def create_app(settings: Settings | None = None) -> Flask:
    """Open and migrate the database, and build the app. Raises `StoreError` if the data cannot be used."""
    settings = settings or Settings.from_environment()
    app = Flask("webapp", template_folder=paths.TEMPLATES, static_folder=None)
    app.jinja_options = templates.OPTIONS
    templates.install(app.jinja_env)
    attach(app, settings, open_database(settings.data_dir, settings.database_url))
    # Language comes before security, so that every refusal is worded in it.
    # `once` comes after `responses`, so that it stores a reply before that is compressed.
    for part in (language, security, limits, responses, once, assets, errors):
        part.init_app(app)
    known_cards.init_app(app)
    for area in (sandbox, rule, learn, join, signin, teach, author, classes, results):
        app.register_blueprint(area.blueprint)
    app.add_url_rule("/health", "health", _health)
    return app


def _health() -> tuple[dict[str, str], int]:
    """For load balancers and monitors."""
    try:
        database().ping()
    except StoreUnavailable:
        return {"status": "database unavailable"}, 503
    return {"status": "ok"}, 200
