"""Answers any question, right or wrong, through the routes."""

import json
import re

from tests.support.clients import Duel, text_of
from webapp.quiz import kinds
from webapp.quiz.bundled import bundled_sets

# Puzzles are no part of the course, and have tests of their own.
COURSE_KINDS = [kind for kind in kinds.KINDS if kind != "duel"]


def lesson(set_id="first-steps"):
    return bundled_sets()[set_id].quiz


def first_of_kind(kind):
    """A bundled question of this kind, and its page."""
    return next(
        (question, f"/quizzes/{set_id}/1/{number}")
        for set_id in bundled_sets()
        for number, question in enumerate(lesson(set_id).questions, 1)
        if question.kind == kind
    )


def response_to(question, right=True):
    if right:
        return kinds.right_response(question)
    candidates = kinds.kind_of(question).likely_responses(question)
    return next(response for response in candidates if not kinds.grade(question, response).correct)


def give(duel, response):
    """Sends a response as the page would: a form, or one move after the other and then Done."""
    if "moves" not in response:
        return duel.submit("answer", dict(response))
    for move in response["moves"]:
        duel.act("effect", effect=move)
    return duel if duel.state["answered"] else duel.act("done")


def answer(client, path, question, right=True):
    """Opens the page at `path`, which shows `question`, and answers it. Returns the `Duel`."""
    return give(Duel(client, path), response_to(question, right))


def play_through(client, base, quiz, wrong=(), run=1):
    """Answers a whole set below `/quizzes/<id>` or `/assignments/<id>`; `wrong` holds question numbers."""
    for number, question in enumerate(quiz.questions, 1):
        answer(client, f"{base}/{run}/{number}", question, right=number not in wrong)


def answer_form(question, version_hash, right=True, try_number=1):
    """The form that answers a set's question in one POST to its page, for tests without a page."""
    response = response_to(question, right)
    if question.kind == "build":
        form = {"action": '{"do":"done"}', "response": json.dumps(response)}
    else:
        form = {"action": json.dumps({"do": "answer", "fields": response})}
    return {**form, "version": version_hash, "try": str(try_number)}


def secrets_in(html, question):
    """Whatever in this HTML would help with the answer."""
    grade = kinds.grade(question, kinds.right_response(question))
    found = {
        "verdict": "data-outcome" in html,
        "options": "data-option" in html,
        "rewind": re.search(r'class="arrow (?!declared)', html),
        "sandbox link": "/sandbox?" in html,
        "rule link": "/rule#" in html,
        "result": re.search(r'data-result="(right|wrong|key)', html),
        "reason": text_of(str(grade.feedback[-1])) in text_of(html),
        "explanation": question.explanation and text_of(str(question.explanation)) in text_of(html),
        "hint": question.hint and text_of(str(question.hint)) in text_of(html),
    }
    return [name for name, present in found.items() if present]
