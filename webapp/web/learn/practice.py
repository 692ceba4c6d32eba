"""Endless practice. A generated question is named by its concept, rule set and seed."""

import secrets
from functools import lru_cache
from typing import NamedTuple

from flask import redirect, request
from markupsafe import Markup
from werkzeug import Response

from webapp.engine import RULES, Rules
from webapp.i18n import gettext, msg
from webapp.quiz import answers
from webapp.quiz.concepts import CONCEPTS
from webapp.quiz.files import load_stored_question, stored_question
from webapp.quiz.mastery import next_concept
from webapp.quiz.model import Question
from webapp.quiz.practice import generate
from webapp.store import NotFound, learners, practice
from webapp.store.learners import Learner
from webapp.store.practice import Practised
from webapp.store.tries import Graded
from webapp.ui.questions import Onward, Setting, ask, respond, review_try
from webapp.web.boards import reader
from webapp.web.context import database
from webapp.web.learners import current_learner, ensure_learner
from webapp.web.own_format import own_format, rules_named

from . import blueprint
from .dealt import dealt_fields, require_as_dealt
from .pages import render_page, render_upcoming
from .standing import mastery_of

_SEEDS = 10**9
_generate = lru_cache(maxsize=512)(generate)


class _Deal(NamedTuple):
    """What a question's address says."""

    concept: str
    rules: Rules
    seed: int
    mixed: bool

    @property
    def path(self) -> str:
        return f"/practice/{self.concept}/{self.rules}/{self.seed}" + ("?mixed=1" if self.mixed else "")


class _Drill(NamedTuple):
    deal: _Deal
    learner: Learner | None
    name: str  # under which its answers are stored
    question: Question
    practised: Practised | None
    setting: Setting


@blueprint.get("/practice")
def practice_page() -> str:
    learner = current_learner()
    return render_page("practice", mastery=mastery_of(learner), concepts=CONCEPTS, rules=_rules(learner))


@blueprint.get("/practice/next")
def next_practice() -> Response:
    learner = current_learner()
    return redirect(_fresh(learner, request.args.get("concept"), _rules(learner)).path)


@blueprint.get("/practice/<concept>/<rules>/<int:seed>")
def practice_question_page(concept: str, rules: str, seed: int) -> str:
    drill = _drill(concept, rules, seed)
    if not drill.practised:
        return render_page("drill", board=ask(drill.question, drill.setting), upcoming=None)
    board = review_try(drill.question, drill.setting, drill.practised.tries[-1])
    return render_page("drill", board=board, upcoming=_upcoming(drill))


@blueprint.post("/practice/<concept>/<rules>/<int:seed>")
def answer_practice(concept: str, rules: str, seed: int) -> str:
    drill = _drill(concept, rules, seed)
    require_as_dealt(drill.setting)

    def record(try_number: int, graded: Graded) -> answers.Response:
        learner, document = drill.learner or ensure_learner(), stored_question(drill.question)
        stored = practice.record(database(), learner.id, drill.name, try_number, graded, document)
        if learner.rules != rules:
            learners.prefer_rules(database(), learner.id, rules)
        return stored.response

    return respond(
        drill.question,
        drill.setting,
        request.form,
        record,
        lambda: drill.practised is not None,
        lambda: _upcoming(drill),
    )


def _fresh(learner: Learner | None, concept: str | None, rules: Rules) -> _Deal:
    """On this concept, or else on one that the learner's answers call for."""
    seed = secrets.randbelow(_SEEDS)
    if concept and concept in CONCEPTS:
        return _Deal(concept, rules, seed, mixed=False)
    return _Deal(next_concept(mastery_of(learner), seed), rules, seed, mixed=True)


def _upcoming(answered: _Drill) -> Markup:
    """Dealt once the answer is stored, so that it follows from it."""
    concept, rules, _, mixed = answered.deal
    fresh = _fresh(answered.learner or current_learner(), None if mixed else concept, rules)
    question = _generate(fresh.concept, rules, fresh.seed)
    return render_upcoming("upcoming_drill", ask(question, _setting(fresh, question)), fresh.path)


def _rules(learner: Learner | None) -> Rules:
    """Those asked for, or else the learner's own format, or else those last practised."""
    last = rules_named(learner and learner.rules)
    return rules_named(request.args.get("rules")) or own_format() or last or RULES[0]


def _drill(concept: str, rules_id: str, seed: int) -> _Drill:
    rules = rules_named(rules_id)
    if concept not in CONCEPTS or rules is None or seed >= _SEEDS:
        raise NotFound
    learner, name = current_learner(), f"{concept}:{rules}:{seed}"
    practised = practice.get(database(), learner.id, name) if learner else None
    # An answered question is shown as it was stored: a later generator may make another of this seed.
    question = (
        load_stored_question(practised.question, rules) if practised else _generate(concept, rules, seed)
    )
    dealt = _Deal(concept, rules, seed, "mixed" in request.args)
    return _Drill(dealt, learner, name, question, practised, _setting(dealt, question))


def _setting(dealt: _Deal, question: Question) -> Setting:
    concept, rules, _, mixed = dealt
    return Setting(
        url=dealt.path,
        fields=dealt_fields(stored_question(question)),
        # In a mix, naming the topic would often name the answer.
        heading=gettext("Mixed practice") if mixed else CONCEPTS[concept].name,
        onward=Onward(
            msg("Next"), f"/practice/next?rules={rules}" + ("" if mixed else f"&concept={concept}")
        ),
        reader=reader(),
    )
