"""What a learner sees: the start page, lessons and assignments, practice, progress and their own data."""

from flask import Blueprint

blueprint = Blueprint("learn", __name__)

from . import decks, exams, formats, guides, lessons, personal, practice, progress, puzzles, start, switching
