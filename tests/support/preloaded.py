"""Imported once by the process that every `QuickServer` is forked from."""

import psycopg  # noqa: F401
import sqlalchemy.dialects.sqlite  # noqa: F401

from webapp.quiz.bundled import bundled_sets

bundled_sets()
