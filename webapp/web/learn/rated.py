"""Rated puzzles."""

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from webapp.engine import Rules
from webapp.i18n import msg
from webapp.learning import practice, rated
from webapp.learning.practice import Drill
from webapp.learning.rated import NotDealt, RatedDeal
from webapp.quiz.rating import Standing
from webapp.ui.questions import Exchange, Onward, Setting, ask
from webapp.ui.templates import draw
from webapp.web.context import database
from webapp.web.visitor.formats import preferred_rules, rules_named
from webapp.web.visitor.learners import current_learner, current_viewer
from webapp.web.visitor.storing import this_device

from . import blueprint
from .next_step import up_next
from .practice import board_of, setting_of


@blueprint.get("/puzzles/rated")
def next_rated_puzzle() -> ResponseReturnValue:
    rules = rules_named(request.args.get("rules")) or preferred_rules()
    return redirect(_url(rated.next_deal(_standing(), current_learner(), rules)))


@blueprint.get("/puzzles/rated/<rules>/<int:number>/<rated_id>")
def rated_puzzle_page(rules: str, number: int, rated_id: str) -> ResponseReturnValue:
    deal = RatedDeal(rules_named(rules) or abort(404), number, rated_id)
    try:
        drill = rated.drill_of(database(), current_viewer(), deal)
    except NotDealt:
        return redirect(url_for(".next_rated_puzzle"))
    standing = _standing()
    return render_template(
        "learn/rated.html",
        board=board_of(drill, _setting(deal, drill)),
        rating=_rating(standing, deal),
        up_next=up_next(),
        upcoming=_upcoming(standing, deal.rules) if drill.last_try else None,
    )


@blueprint.post("/puzzles/rated/<rules>/<int:number>/<rated_id>")
def rated_move(rules: str, number: int, rated_id: str) -> str:
    db, deal = database(), RatedDeal(rules_named(rules) or abort(404), number, rated_id)
    drill = rated.drill_of(db, current_viewer(), deal)
    drill.check_fingerprint(request.form.get("fingerprint"))
    exchange = Exchange(drill.question, _setting(deal, drill), request.form)
    if exchange.moved or exchange.is_hinted:
        rated.count(db, this_device(), deal, drill, exchange.moved or {}, hinted=exchange.is_hinted)
    if not exchange.answer:
        reply = exchange.reply(is_answered=lambda: drill.last_try is not None)
        return reply + _rating(_standing(), deal) if exchange.is_hinted else reply
    reply = exchange.answered(practice.record_answer(db, this_device(), drill, exchange.answer))
    standing = _standing()
    return reply + _rating(standing, deal) + _upcoming(standing, deal.rules)


def _standing() -> Standing:
    return rated.standing_of(database(), current_learner())


def _rating(standing: Standing, deal: RatedDeal) -> Markup:
    return draw("learn/rating.html", "rating", standing.rating, rated.change_by(standing, deal))


def _url(deal: RatedDeal) -> str:
    return url_for(".rated_puzzle_page", rules=deal.rules, number=deal.number, rated_id=deal.puzzle_id)


def _setting(deal: RatedDeal, drill: Drill) -> Setting:
    heading = msg("Puzzle {number} · A hint counts as half a loss", number=deal.number)
    onward = Onward(msg("Next"), url_for(".next_rated_puzzle", rules=deal.rules))
    return setting_of(drill, _url(deal), heading, onward)


def _upcoming(standing: Standing, rules: Rules) -> Markup:
    """The following puzzle, for Next to turn to without a request."""
    following = rated.next_deal(standing, current_learner(), rules)
    drill = rated.drill_of(database(), current_viewer(), following)
    setting = _setting(following, drill)
    return draw("learn/upcoming.html", "upcoming_rated", setting.url, ask(drill.question, setting))
