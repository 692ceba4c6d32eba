"""Guided moves, with a line each: the start page's board, and the opening of every lesson.

A page includes `guides/head.html` in its head, and calls `guided` of `guides/parts.html` with a `Walk`.
Nothing is stored: the page holds the moves taken so far.
"""

from . import routes
from .script import START, guide_to, guides
from .walk import Walk

__all__ = ["START", "Walk", "guide_to", "guides"]
