"""How a teacher gets in: invitations, and signing in and out."""

from flask import Blueprint

blueprint = Blueprint("signin", __name__)

from . import invitations, signing_in
