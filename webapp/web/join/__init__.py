"""A learner in a class: joining it, its tasks, and following the projector."""

from flask import Blueprint

blueprint = Blueprint("join", __name__)

from . import joining, live
