"""Practice in rounds. A question's address holds all that it is generated from."""

from typing import Any

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from webapp.engine import RULES, Rules
from webapp.i18n import Text, msg
from webapp.learning import course, practice
from webapp.learning.practice import ROUND, Deal, Drill
from webapp.quiz.concepts import CONCEPTS
from webapp.store.learners import Learner
from webapp.store.viewers import Viewer
from webapp.ui.questions import Exchange, Onward, Setting, ask, review_try
from webapp.ui.templates import draw
from webapp.web.boards import reader
from webapp.web.context import database
from webapp.web.visitor.formats import own_format, rules_named
from webapp.web.visitor.learners import current_learner, current_viewer
from webapp.web.visitor.storing import this_device

from . import blueprint
from .next_step import up_next


@blueprint.get("/practice")
def practice_page() -> str:
    learner = current_learner()
    topics = course.topics_of(database(), learner)
    return render_template(
        "learn/practice.html",
        topics=topics,
        concepts=CONCEPTS,
        rules=_rules(learner),
    )


@blueprint.get("/practice/next")
def next_practice() -> ResponseReturnValue:
    learner = current_learner()
    deal = practice.next_deal(database(), learner, request.args.get("concept"), _rules(learner), _number())
    return redirect(_url(deal))


@blueprint.get("/practice/done")
def round_done() -> str:
    progress, concept = course.progress_of(database(), current_viewer()), request.args.get("concept")
    return render_template(
        "learn/round_done.html",
        up_next=up_next(progress),
        concept=concept,
        again=url_for(".next_practice", concept=concept, rules=rules_named(request.args.get("rules"))),
        topics=[each for each in progress.topics if each.seen and concept in (None, each.concept)],
        concepts=CONCEPTS,
    )


@blueprint.get("/practice/<concept>/<rules>/<int:seed>")
def practice_question_page(concept: str, rules: str, seed: int) -> str:
    deal = _deal(concept, rules, seed)
    drill = practice.drill_dealt(database(), current_viewer(), deal)
    upcoming = _upcoming(drill.viewer, deal) if drill.last_try else None
    board = board_of(drill, _setting(deal, drill))
    return render_template("learn/drill.html", board=board, upcoming=upcoming)


@blueprint.post("/practice/<concept>/<rules>/<int:seed>")
def answer_practice(concept: str, rules: str, seed: int) -> str:
    deal = _deal(concept, rules, seed)
    drill = practice.drill_dealt(database(), current_viewer(), deal)
    drill.check_fingerprint(request.form.get("fingerprint"))
    exchange = Exchange(drill.question, _setting(deal, drill), request.form)
    if not exchange.answer:
        return exchange.reply(is_answered=lambda: drill.last_try is not None)
    stored = practice.record_answer(database(), this_device(), drill, exchange.answer)
    viewer = drill.viewer if drill.viewer.learner else current_viewer()  # a first answer makes the learner
    practice.remember_rules(database(), viewer.learner, deal.rules)
    return exchange.answered(stored) + _upcoming(viewer, deal)


def setting_of(
    drill: Drill, url: str, heading: Text, onward: Onward, shared_address: str | None = None
) -> Setting:
    """How a practice question or a puzzle is asked."""
    return Setting(
        url,
        heading,
        fields={"fingerprint": drill.fingerprint},
        onward=onward,
        shared_address=shared_address,
        reader=reader(),
    )


def board_of(drill: Drill, setting: Setting) -> Markup:
    """The question, with the learner's last try if they have answered it."""
    if drill.last_try:
        return review_try(drill.question, setting, drill.last_try)
    return ask(drill.question, setting)


def _deal(concept: str, rules: str, seed: int) -> Deal:
    return Deal(concept, rules_named(rules) or abort(404), seed, "mixed" in request.args, _number())


def _number() -> int:
    """The question's place in its round."""
    return min(max(request.args.get("number", 1, type=int), 1), ROUND)


def _url(deal: Deal) -> str:
    concept, rules, seed, mixed, number = deal
    query: dict[str, Any] = {"mixed": 1 if mixed else None, "number": number if number > 1 else None}
    return url_for(".practice_question_page", concept=concept, rules=rules, seed=seed, **query)


def _rules(learner: Learner | None) -> Rules:
    """The rule set that was asked for, or else the learner's own format, or else the one last practised."""
    last = rules_named(learner and learner.rules)
    return rules_named(request.args.get("rules")) or own_format() or last or RULES[0]


def _setting(deal: Deal, drill: Drill) -> Setting:
    # In a mix, naming the topic would often name the answer.
    title = msg("Mixed practice") if deal.mixed else CONCEPTS[deal.concept].name
    heading = msg("{number} of {total} · {title}", number=deal.number, total=ROUND, title=title)
    concept = None if deal.mixed else deal.concept
    if deal.number < ROUND:
        onward = url_for(".next_practice", rules=deal.rules, concept=concept, number=deal.number + 1)
    else:
        onward = url_for(".round_done", rules=deal.rules, concept=concept)
    return setting_of(drill, _url(deal), heading, Onward(msg("Next"), onward))


def _upcoming(viewer: Viewer, answered: Deal) -> Markup:
    """The following question, for Next to turn to without a request."""
    if answered.number == ROUND:
        return draw("learn/upcoming.html", "nothing_upcoming")
    deal, drill = practice.upcoming(database(), viewer, answered)
    setting = _setting(deal, drill)
    return draw("learn/upcoming.html", "upcoming_drill", setting.url, ask(drill.question, setting))
