"""What a learner sees: the start page, lessons and assignments, practice, progress and their own data."""

from flask import Blueprint

from .. import guides
from . import exams, lessons, personal, practice, progress, puzzles, start, switching

blueprint = Blueprint("learn", __name__)
for _part in (start, guides, lessons, exams, practice, puzzles, progress, personal, switching):
    blueprint.register_blueprint(_part.blueprint)

__all__ = ["blueprint"]
