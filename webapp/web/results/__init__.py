"""What a class did with an assignment: the grid, its export, and the projector with its phones."""

from flask import Blueprint

from . import details, export, grid, phones, projector, sheets

__all__ = ["blueprint"]

blueprint = Blueprint("results", __name__)
for part in (details, export, grid, phones, projector, sheets):
    blueprint.register_blueprint(part.blueprint)
