"""The sandbox's page and its moves, and a position for a chat: its picture, and the link that asks first."""

from typing import NamedTuple

from flask import Response, render_template, request, url_for

from webapp.engine import ScenarioError
from webapp.game import Game, ResolveChain, game_fields, read_fields
from webapp.game.caveats import caveats_of, described_cards, is_unsaid
from webapp.game.opening import opening
from webapp.i18n import current_language, joined, msg
from webapp.quiz import kinds
from webapp.quiz.model import Question
from webapp.refusals import Refused
from webapp.ui import diagram, questions
from webapp.ui.actions import BadAction, read_action
from webapp.ui.board.player import player_frames
from webapp.ui.describing import Notes
from webapp.ui.links import position_query
from webapp.ui.sandbox import SandboxAction, SandboxView, Tray, respond
from webapp.web.boards import reader, site
from webapp.web.context import absolute_url
from webapp.web.learners import preferred_rules
from webapp.web.limits import count_drawing
from webapp.wording import located_refusal, rules_text

from . import blueprint

# The kind of question to ask, by outcome. A battle that has been fought leaves nothing to ask.
_KINDS = {"replay": "predict", "continues": "predict", "stopped": "predict", "cancelled": "aftermath"}


class Preview(NamedTuple):
    """What a chat shows of a link."""

    description: str
    picture: str


@blueprint.get("/sandbox")
def sandbox_page() -> str:
    game = _linked_game()
    # Without an attack, or with a chain that cannot resolve, there is no ruling to hold back.
    if request.args.get("ask") == "1" and game.declared and not game.chain_fault:
        return _asking_page(game)
    view = SandboxView(game, tray=Tray.read(request.args, site().cards))
    return render_template("sandbox/page.html", view=view, preview=_preview(game))


@blueprint.post("/sandbox/moves")
def move() -> str:
    return respond(request.form, read_action(request.form, SandboxAction), site()).changes()


@blueprint.get("/sandbox/picture.png")
def picture() -> Response:
    count_drawing()
    return Response(diagram.picture(_linked_game()), mimetype="image/png")


@blueprint.post("/sandbox/guess")
def guess() -> str:
    game = read_fields(request.form)
    question = _question(game) if game.declared else None
    if question is None:
        raise BadAction
    return questions.respond(question, _setting(game, question), request.form)


def _linked_game() -> Game:
    """The position in the address. Raises `Refused`."""
    try:
        return read_fields(request.args) if "scenario" in request.args else opening(preferred_rules())
    except ScenarioError as error:
        message = msg("This link does not hold a valid position. {reason}", reason=located_refusal(error))
        raise Refused(message, 400) from None


def _preview(game: Game) -> Preview | None:
    if "scenario" not in request.args:
        return None
    path = f"{url_for('.picture')}?{position_query(request.args)}&lang={current_language.get()}"
    return Preview(diagram.summary(game), absolute_url(path))


def _asking_page(game: Game) -> str:
    resolved = game if game.chain is None else game.play(ResolveChain())
    question, told = _question(resolved), diagram.undecided(resolved.ruling)
    return render_template(
        "sandbox/asking.html",
        preview=_preview(game),
        rules=game.rules,
        board=questions.ask(question, _setting(resolved, question)) if question else None,
        frames=() if question else player_frames(told, resolved.names, reveal=False),
        notes=_notes(resolved, is_asked=bool(question)),
        names=resolved.names,
        ruling_path=f"{url_for('.sandbox_page')}?{position_query(request.args)}",
    )


def _notes(game: Game, *, is_asked: bool) -> Notes:
    """Without the questions on traits, which hint at the verdict, and what a question says itself."""
    caveats = caveats_of(game)
    said = described_cards((*game.face_up, *game.scenario.links)) if is_asked else []
    return Notes(caveats._replace(each=[each for each in caveats.each if each not in said]), [], [])


def _question(game: Game) -> Question | None:
    """No guess is marked right or wrong while nobody has said what one of the cards does."""
    if any(map(is_unsaid, game.scenario.links)):
        return None
    kind = _KINDS.get(game.ruling.verdict.outcome)
    question = Question("shared", kind, game.scenario, catalogue=game.catalogue) if kind else None
    return question if question and kinds.has_key(question) else None


def _setting(game: Game, question: Question) -> questions.Setting:
    # Whoever gets the link has nothing else to tell the format by.
    rules = [] if kinds.rules_label(question) else [rules_text(game.rules)]
    heading = joined([msg("What is the ruling?"), *rules], " · ")
    return questions.Setting(url_for(".guess"), heading, game_fields(game), retries=False, reader=reader())
