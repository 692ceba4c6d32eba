"""Imported once by the process that every `QuickServer` is forked from."""

import gc
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg  # noqa: F401

from tests.support.apps import quick_app
from webapp.settings import Settings

# Fills the caches of the course, the guides, the puzzles, the static files and the translations.
with TemporaryDirectory() as folder:
    app = quick_app(Settings(data_dir=Path(folder)))
    for path in ("/", "/?lang=de", "/puzzles", "/rule"):
        app.test_client().get(path)
    app.extensions["database"].close()
# Otherwise each fork's collector would walk, and so copy, all of it.
gc.freeze()
