"""A teacher's classes, with their members and assignments."""

from webapp.web.visitor.teachers import teachers_blueprint

blueprint = teachers_blueprint("classes")

from . import assignments, classes, members
