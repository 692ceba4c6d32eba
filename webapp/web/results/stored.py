"""Stored responses as they read today. After a card's correction, one may no longer fit its question."""

from webapp.i18n import Text, msg
from webapp.quiz import kinds
from webapp.quiz.answers import Response
from webapp.quiz.model import Question
from webapp.ui.questions.page import grade_today

NO_LONGER_POSSIBLE = msg("An answer that a corrected card no longer allows")


def described(question: Question, response: Response) -> Text:
    return (
        kinds.describe_response(question, response) if grade_today(question, response) else NO_LONGER_POSSIBLE
    )
