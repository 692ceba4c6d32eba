"""The app factory."""

from flask import Flask

from webapp import paths
from webapp.settings import Settings
from webapp.store import open_database

from . import (
    accounts,
    assets,
    author,
    bank,
    board,
    cardlist,
    classes,
    compression,
    errors,
    health,
    jobs,
    language,
    learn,
    limits,
    once,
    own_format,
    paper,
    redirects,
    results,
    rule,
    sandbox,
    security,
    templating,
)
from .context import attach


def create_app(settings: Settings | None = None) -> Flask:
    """Open and migrate the database, and build the app. Raises `StoreError` if the data cannot be used."""
    settings = settings or Settings.from_environment()
    database = open_database(settings.data_dir, settings.database_url)
    app = Flask("webapp", template_folder=paths.TEMPLATES, static_folder=None)
    attach(app, settings, database)
    # Language comes before security, so that every refusal is worded in it.
    # `once` comes after compression, so that it stores a reply before that is compressed.
    for part in (templating, language, security, limits, compression, once, redirects, assets, errors, board):
        part.init_app(app)
    cardlist.init_app(app)
    rule.init_app(app)
    for area in (
        sandbox,
        cardlist,
        learn,
        own_format,
        rule,
        accounts,
        author,
        bank,
        jobs,
        classes,
        results,
        paper,
        health,
    ):
        app.register_blueprint(area.blueprint)
    return app
