"""The real app, spared the work that would be the same in every test."""

import os
from contextlib import suppress
from functools import cache
from tempfile import TemporaryDirectory

from jinja2 import FileSystemBytecodeCache

from webapp import jobs
from webapp.web import create_app

# At the lowest priority, a job would hardly move on a busy machine.
jobs.LOW_PRIORITY = min(os.nice(0) + 1, jobs.LOW_PRIORITY)


class _TemplateCache(FileSystemBytecodeCache):
    def dump_bytecode(self, bucket):
        # The product has no such cache, so a test that fills the disk must not trip over it.
        with suppress(OSError):
            super().dump_bytecode(bucket)


@cache
def _templates_folder():
    return TemporaryDirectory(prefix="makimodoshi-templates-")


def compiled_templates():
    """Shared by all apps of a test run, since compiling a page takes far longer than rendering it."""
    return _TemplateCache(_templates_folder().name)


def quick_app(settings, templates=None):
    app = create_app(settings)
    app.jinja_env.bytecode_cache = templates or compiled_templates()
    app.config["CARD_LIST_URL"] = ""  # no test may reach the real list
    return app


def forget_visitors(app):
    """Clears what an app holds in memory. Its card list follows the database by itself."""
    app.extensions["counters"].of_this_worker.storage.reset()
    app.config["CARD_LIST_URL"] = ""
