"""A learner in a class: joining it, its tasks, and following the projector."""

from flask import Blueprint

from webapp.web.guards.whose_page import refuse_anothers_page

blueprint = Blueprint("join", __name__)
blueprint.before_request(refuse_anothers_page)

from . import joining, live
