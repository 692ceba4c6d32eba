"""What a class did with an assignment: the grid, its export, and the projector with its phones."""

from flask import Blueprint

from . import details, export, grid, phones, projector

__all__ = ["blueprint"]

blueprint = Blueprint("results", __name__)
for part in (details, export, grid, phones, projector):
    blueprint.register_blueprint(part.blueprint)
