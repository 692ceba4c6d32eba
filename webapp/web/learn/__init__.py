"""What a learner sees: the start page, lessons and assignments, practice, puzzles and their own data."""

from flask import Blueprint, Response

from webapp.web.context import is_htmx
from webapp.web.guards.whose_page import refuse_anothers_page
from webapp.web.visitor.learners import learner_token

blueprint = Blueprint("learn", __name__)
blueprint.before_request(refuse_anothers_page)


@blueprint.after_request
def _give_a_token(response: Response) -> Response:
    """Gives the browser its token with any page, since each of them may lead to a first answer."""
    if response.status_code == 200 and response.mimetype == "text/html" and not is_htmx():
        learner_token()
    return response


from . import course, guides, lessons, next_step, personal, practice, previews, puzzles, rated
