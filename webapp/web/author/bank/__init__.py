"""The question bank: every question that a teacher may use, to search and to tick into a set."""

from . import routes
