"""Live boards for another site's frame. They store nothing, so their moves need no CSRF token."""

from flask import Response, render_template, request, url_for
from markupsafe import Markup

from webapp.game import game_fields
from webapp.i18n import current_language, msg
from webapp.learning import puzzles
from webapp.learning.practice import Drill
from webapp.store.viewers import Viewer
from webapp.ui import assets, questions
from webapp.ui.links import position_query
from webapp.web.boards import reader
from webapp.web.context import absolute_url, database, is_embed
from webapp.web.guards.security import csrf

from . import blueprint, routes

blueprint.add_app_template_global(is_embed)


@blueprint.get("/embed")
def embed() -> str:
    game, asks = routes.linked_game(), routes.is_asked_for()
    on_site = f"{url_for('.sandbox_page')}?{position_query(game_fields(game))}{'&ask=1' if asks else ''}"
    return routes.position_page(game, asks=asks, preview=None, on_site=on_site)


@blueprint.post("/embed/moves")
def embed_move() -> str:
    return routes.move()


@blueprint.post("/embed/guess")
def embed_guess() -> str:
    return routes.guess()


@blueprint.get("/embed/daily")
def embed_daily() -> str:
    drill, setting = _daily(puzzles.today().toordinal())
    board = questions.ask(drill.question, setting)
    return render_template(
        "embed/daily.html", board=board, heading=setting.heading, on_site=url_for("learn.daily_page")
    )


@blueprint.post("/embed/daily/<int:day>")
def embed_daily_move(day: int) -> str:
    drill, setting = _daily(day)
    drill.check_fingerprint(request.form.get("fingerprint"))
    return questions.respond(drill.question, setting, request.form)


for view in (embed_move, embed_guess, embed_daily_move):
    csrf.exempt(view)


def _daily(day: int) -> tuple[Drill, questions.Setting]:
    puzzle = puzzles.daily(database(), Viewer(), day)
    return puzzle.drill, questions.Setting(
        url_for(".embed_daily_move", day=day, lang=current_language.get()),
        puzzle.title,
        {"fingerprint": puzzle.drill.fingerprint},
        onward=questions.Onward(msg("More"), url_for("learn.puzzles_page")),
        shared_address=absolute_url(url_for("learn.daily_page")),
        reader=reader(),
    )


@blueprint.app_template_global()
def own_icons() -> Markup:
    """A sandboxed frame may not use the symbols of another file, so an embed carries its own."""
    return Markup(assets.files()["icons.svg"].decode().replace(' id="', ' id="icon-'))


@blueprint.after_app_request
def _use_own_icons(response: Response) -> Response:
    """Done last, since the cached parts of a board are shared with all other pages."""
    if is_embed() and response.mimetype == "text/html":
        response.set_data(
            response.get_data(as_text=True).replace(f'"{assets.asset("icons.svg")}#', '"#icon-')
        )
    return response
