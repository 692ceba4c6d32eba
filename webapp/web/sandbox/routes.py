"""The sandbox's page and its moves, and a position for a chat: its links and its picture."""

from collections.abc import Mapping

from flask import Response, render_template, request, url_for

from webapp.engine import ScenarioError
from webapp.game import Game, ResolveChain, game_fields, read_fields
from webapp.game.caveats import caveats_of, described_cards, is_unsaid
from webapp.game.opening import opening
from webapp.i18n import current_language, joined, msg
from webapp.quiz import kinds
from webapp.quiz.model import Question
from webapp.refusals import Refused
from webapp.store import short_links
from webapp.ui import diagram, questions
from webapp.ui.actions import BadAction, read_action
from webapp.ui.board.player import player_frames
from webapp.ui.describing import Notes
from webapp.ui.links import packed_query, position_query, unpacked
from webapp.ui.sandbox import SandboxAction, SandboxView, Tray, respond
from webapp.web.boards import reader, site
from webapp.web.context import database, is_embed
from webapp.web.pasted_links import bare
from webapp.web.previews import Preview, picture_reply, preview_of
from webapp.web.visitor.formats import preferred_rules
from webapp.wording import located_refusal, rules_text

from . import blueprint

# The kind of question to ask, by outcome. A battle that has been fought leaves nothing to ask.
_KINDS = {"replay": "predict", "continues": "predict", "stopped": "predict", "cancelled": "aftermath"}


@blueprint.get("/sandbox")
def sandbox_page() -> str:
    game = linked_game()
    has_position = "scenario" in request.args or "packed" in request.args
    return position_page(game, asks=is_asked_for(), preview=_long_preview(game) if has_position else None)


@blueprint.get("/s/<short>")
def short_link(short: str) -> str:
    """No redirect, since that would show where the verdict is, in an address too long for a chat."""
    position, asks = short_links.linked_by(database(), short)
    game = _game(position)
    page = url_for(".short_link", short=short, ask=1 if is_asked_for() else None)
    preview = _preview(game, [page], [url_for(".short_picture", short=short)])
    return position_page(game, asks=asks or is_asked_for(), preview=preview)


@blueprint.post("/sandbox/moves")
def move() -> str:
    return respond(request.form, read_action(request.form, SandboxAction), site()).changes()


@blueprint.get("/sandbox/picture.png")
def picture() -> Response:
    return Response(diagram.picture(linked_game()), mimetype="image/png")


@blueprint.get("/s/<short>/picture.png")
def short_picture(short: str) -> Response:
    game = _game(short_links.linked_by(database(), short).position)
    return picture_reply(diagram.picture(game))


@blueprint.post("/sandbox/guess")
def guess() -> str:
    game = read_fields(request.form)
    question = _question(game) if game.declared else None
    if question is None:
        raise BadAction
    return questions.respond(question, _setting(game, question), request.form)


def linked_game() -> Game:
    """The position in the address. Raises `Refused`."""
    fields = {name: bare(value) for name, value in request.args.items()}
    if "scenario" in fields:
        return _game(fields)
    return _game(unpacked(fields["packed"])) if "packed" in fields else opening(preferred_rules())


def is_asked_for() -> bool:
    return bare(request.args.get("ask", "")) == "1"


def position_page(game: Game, *, asks: bool, **values: object) -> str:
    # Without an attack, or with a chain that cannot resolve, there is no ruling to hold back.
    if asks and game.declared and not game.chain_fault:
        return _asking_page(game, values)
    view = SandboxView(game, tray=Tray.read(request.args, site().cards))
    url = _url(".move", ".embed_move")
    return render_template("sandbox/page.html", view=view, moves_url=url, in_address=not is_embed(), **values)


def _game(position: Mapping[str, str]) -> Game:
    try:
        return read_fields(position)
    except ScenarioError as error:
        message = msg("This link does not hold a valid position. {reason}", reason=located_refusal(error))
        raise Refused(message, 400) from None


def _url(on_site: str, embedded: str) -> str:
    # An embed has no cookie to keep its language.
    return url_for(embedded, lang=current_language.get()) if is_embed() else url_for(on_site)


def _preview(game: Game, pages: list[str], pictures: list[str]) -> Preview:
    return preview_of(diagram.summary(game), pages, pictures, msg("What is the ruling?"))


def _long_preview(game: Game) -> Preview:
    fields, asking = game_fields(game), "&ask=1" if is_asked_for() else ""
    queries = position_query(fields), packed_query(fields)
    pages = [f"{url_for('.sandbox_page')}?{query}{asking}" for query in queries]
    return _preview(game, pages, [f"{url_for('.picture')}?{query}" for query in queries])


def _asking_page(game: Game, values: dict[str, object]) -> str:
    resolved = game if game.chain is None else game.play(ResolveChain())
    question, told = _question(resolved), diagram.undecided(resolved.ruling)
    telling = f"{_url('.sandbox_page', '.embed')}{'&' if is_embed() else '?'}"
    return render_template(
        "sandbox/asking.html",
        rules=game.rules,
        board=questions.ask(question, _setting(resolved, question)) if question else None,
        frames=() if question else player_frames(told, resolved.names, reveal=False),
        notes=_notes(resolved, is_asked=bool(question)),
        names=resolved.names,
        moves_url=_url(".guess", ".embed_guess"),
        ruling_path=telling + position_query(game_fields(game)),
        **values,
    )


def _notes(game: Game, *, is_asked: bool) -> Notes:
    """Without the questions on traits, which hint at the verdict, and what a question says itself."""
    caveats = caveats_of(game)
    said = described_cards((*game.face_up, *game.scenario.links), game.setup) if is_asked else []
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
    url = _url(".guess", ".embed_guess")
    return questions.Setting(url, heading, game_fields(game), retries=False, reader=reader())
