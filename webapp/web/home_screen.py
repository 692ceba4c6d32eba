"""What a phone needs to keep the trainer on its home screen: a manifest, icons, and a page for no network."""

from functools import cache

from flask import Blueprint, Response, abort, jsonify, render_template, url_for
from resvg_py import svg_to_bytes

from webapp.i18n import current_language, gettext
from webapp.ui import assets
from webapp.web.context import settings

blueprint = Blueprint("home_screen", __name__)

_PAGE_COLOUR, _LOGO_COLOUR = "#0d1424", "#f5c451"
_ICON_SIZES = (192, 512)
_A_DAY = "public, max-age=86400"


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    icons = [
        {"src": url_for(".icon", size=size), "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
        for size in _ICON_SIZES
        for use in ("any", "maskable")
    ]
    response = jsonify(
        name=settings().site_name,
        short_name=settings().site_name,
        description=gettext("Learn the replay rule"),
        lang=current_language.get(),
        start_url=url_for("learn.start_page"),
        display="standalone",
        background_color=_PAGE_COLOUR,
        theme_color=_PAGE_COLOUR,
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response


@blueprint.get("/icon-<int:size>.png")
def icon(size: int) -> Response:
    if size not in _ICON_SIZES:
        abort(404)
    return Response(_drawn(size), mimetype="image/png", headers={"Cache-Control": _A_DAY})


@blueprint.get("/service-worker.js")
def service_worker() -> Response:
    """It carries its one page with it and caches nothing, so it has nothing stale to serve."""
    page = render_template("home_screen/offline.html")
    return Response(render_template("home_screen/worker.js", page=page), mimetype="text/javascript")


@cache
def _drawn(size: int) -> bytes:
    """The logo filling a square, which each phone cuts to its own shape."""
    logo = assets.files()["logo.svg"].decode()
    return bytes(svg_to_bytes(svg_string=logo, width=size, height=size, background=_LOGO_COLOUR))
