"""The app factory."""

from flask import Flask

from webapp import paths
from webapp.settings import Settings
from webapp.store import open_database

from . import (
    assets,
    compression,
    errors,
    health,
    known_cards,
    language,
    limits,
    own_format,
    redirects,
    security,
    templating,
)
from .context import attach


def create_app(settings: Settings | None = None) -> Flask:
    """Open and migrate the database, and build the app. Raises `StoreError` if the data cannot be used."""
    from webapp.ui import board

    from . import author, classes, join, learn, once, results, rule, sandbox, signin, teach

    settings = settings or Settings.from_environment()
    database = open_database(settings.data_dir, settings.database_url)
    app = Flask("webapp", template_folder=paths.TEMPLATES, static_folder=None)
    attach(app, settings, database)
    # Language comes before security, so that every refusal is worded in it.
    # `once` comes after compression, so that it stores a reply before that is compressed.
    for part in (templating, language, security, limits, compression, once, redirects, assets, errors, board):
        part.init_app(app)
    known_cards.init_app(app)
    own_format.init_app(app)
    for area in (sandbox, rule, learn, join, signin, teach, author, classes, results, health):
        app.register_blueprint(area.blueprint)
    return app
