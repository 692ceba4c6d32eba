"""`makimodoshi serve`."""

from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Thread
from wsgiref.types import WSGIApplication

import click
from jinja2 import Environment

from webapp.quiz.bundled import bundled_sets
from webapp.settings import SettingError, Settings
from webapp.store import StoreError, StoreUnavailable, cards, open_database, teachers
from webapp.web import create_app
from webapp.web.addresses import fetch_cards_command, network_urls, own_host, own_url

from . import serving
from .data import data_option, settings_for
from .serving.listening import free_address


@click.command()
@click.option(
    "--host",
    default=Settings.DEFAULT_HOST,
    show_default=True,
    metavar="H",
    help="Address to listen on. 0.0.0.0 lets other devices on your network in.",
)
@click.option(
    "--port",
    default=Settings.DEFAULT_PORT,
    show_default=True,
    type=click.IntRange(1, 65535),
    metavar="P",
    help="Port to listen on.",
)
@click.option(
    "--workers",
    default=serving.DEFAULT_WORKERS,
    show_default="one for each core, up to 4",
    type=click.IntRange(1, 64),
    metavar="N",
    help="Processes that serve requests. Windows always has one.",
)
@data_option
def serve(host: str, port: int, workers: int, data: Path | None) -> None:
    """Serve the trainer."""
    try:
        with settings_for(data) as stated:
            settings = replace(stated, host=free_address(host, port), port=port)
            # Opened here first, so that what is wrong with the data is one line and not a worker's traceback.
            with closing(open_database(settings.data_dir, settings.database_url)) as database:
                invitation = teachers.first_invitation(database)
                hints = [_how_to_get_cards(settings)] if invitation and not cards.stamp(database) else []
    except StoreUnavailable as error:
        raise click.ClickException(f"The database cannot be written: {error}.") from None
    greeting = _greeting(settings, invitation, hints)
    serving.run(partial(_make_app, settings), settings.host, port, greeting, workers)


def _make_app(settings: Settings) -> WSGIApplication:
    try:
        app = create_app(settings)
    except (SettingError, StoreError) as error:
        raise SystemExit(f"Error: {error}") from None
    # Before the first request: after a restart, each learner's waiting answer would read the course again.
    bundled_sets()
    Thread(target=_warm_up, args=(app.jinja_env,), daemon=True).start()
    return app


def _warm_up(templates: Environment) -> None:
    """Compiles the templates, which would otherwise stall a whole class at its first question."""
    for name in templates.list_templates(extensions=["html"]):
        templates.get_template(name)


def _how_to_get_cards(settings: Settings) -> str:
    return f"To find every real card by name, use Teachers > Cards, or run: {fetch_cards_command(settings)}"


def _greeting(settings: Settings, invitation: str | None, hints: list[str]) -> str:
    own = own_url(settings)
    lines = [f"Makimodoshi is running at {own}/"]
    if settings.public_url:
        lines.append(f"Its public address is {settings.public_url}/")
    elif urls := network_urls(settings):
        lines.append(f"Phones on the same network can open {urls[0]}/")
        lines += [f"  or, on this machine's other network, {url}/" for url in urls[1:]]
    elif own_host(settings) != settings.host:
        lines.append("This machine is on no network, so phones cannot reach it yet.")
    if invitation:
        link = f"{settings.public_url or own}/invitation/{invitation}"
        lines.append(f"To teach, create the first account (works once): {link}")
    return "\n".join([*lines, *hints, "Press Ctrl-C to stop."])
