"""Teachers' accounts: invitations, signing in and out, and passwords."""

from flask import Blueprint

from . import account, invitations, signing_in
from .invitations import first_teacher_path
from .sessions import current_teacher, teacher_required

__all__ = ["blueprint", "current_teacher", "first_teacher_path", "teacher_required"]

blueprint = Blueprint("accounts", __name__)
for part in (account, invitations, signing_in):
    blueprint.register_blueprint(part.blueprint)
