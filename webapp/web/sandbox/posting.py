"""A position for a chat or a forum: its picture, its preview, and the link that asks before it tells."""

from typing import NamedTuple
from urllib.parse import quote, urlencode

from flask import Response, render_template, request

from webapp.engine import ScenarioError
from webapp.game import Game, ResolveChain, game_fields, read_fields
from webapp.game.caveats import caveats_of
from webapp.i18n import current_language, msg
from webapp.quiz import kinds
from webapp.quiz.model import Question
from webapp.refusals import Refused
from webapp.ui import diagram, questions
from webapp.ui.board import player_frames
from webapp.ui.board.actions import garbled
from webapp.ui.sandbox.links import opening
from webapp.web.context import absolute_url
from webapp.web.limits import count_drawing
from webapp.web.own_format import preferred_rules
from webapp.wording import located_refusal

from . import blueprint

# The kind of question to ask, by outcome. A battle that has been fought leaves nothing to ask.
_KINDS = {"replay": "predict", "continues": "predict", "stopped": "predict", "cancelled": "aftermath"}


class Preview(NamedTuple):
    """What a chat shows of a link."""

    description: str
    picture: str


def linked_game() -> Game:
    """The position in the address. Raises `Refused`."""
    try:
        return read_fields(request.args) if "scenario" in request.args else opening(preferred_rules())
    except ScenarioError as error:
        message = msg("This link does not hold a valid position. {reason}", reason=located_refusal(error))
        raise Refused(message, 400) from None


def preview(game: Game) -> Preview | None:
    if "scenario" not in request.args:
        return None
    path = f"/sandbox/picture.png?{_query()}&lang={current_language.get()}"
    return Preview(diagram.summary(game), absolute_url(path))


def asking_page(game: Game) -> str | None:
    """None for a position without a ruling to hold back: no attack yet, or a chain that cannot resolve."""
    if not game.declared or game.chain_fault:
        return None
    resolved = game if game.chain is None else game.play(ResolveChain())
    question, told = _question(resolved), diagram.undecided(resolved.ruling)
    return render_template(
        "sandbox/asking.html",
        preview=preview(game),
        board=questions.ask(question, _setting(resolved)) if question else None,
        frames=() if question else player_frames(told, resolved.names, reveal=False),
        caveats=caveats_of(resolved).texts,
        telling=f"/sandbox?{_query()}",
    )


@blueprint.get("/sandbox/picture.png")
def picture() -> Response:
    count_drawing()
    return Response(diagram.picture(linked_game()), mimetype="image/png")


@blueprint.post("/sandbox/guess")
def guess() -> str:
    game = read_fields(request.form)
    question = _question(game) if game.declared else None
    if question is None:
        raise garbled()
    return questions.respond(question, _setting(game))


def _query() -> str:
    fields = {key: request.args[key] for key in ("scenario", "stack") if key in request.args}
    return urlencode(fields, quote_via=quote, safe=":,")


def _question(game: Game) -> Question | None:
    kind = _KINDS.get(game.ruling.verdict.outcome)
    question = Question("shared", kind, game.scenario, catalogue=game.catalogue) if kind else None
    return question if question and kinds.has_key(question) else None


def _setting(game: Game) -> "questions.Setting":
    return questions.Setting("/sandbox/guess", msg("What is the ruling?"), game_fields(game), retries=False)
