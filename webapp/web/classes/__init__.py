"""Classes: the teacher's overview, a class with its members and assignments, and the learners' way in."""

from flask import Blueprint

from . import assigning, classroom, joining, managing, overview, roster

blueprint = Blueprint("classes", __name__)
for part in (overview, managing, roster, assigning, joining, classroom):
    blueprint.register_blueprint(part.blueprint)
