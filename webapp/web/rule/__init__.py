"""The illustrated rule, and the published rulings behind it."""

from flask import Flask

from .routes import blueprint
from .rulings import title_of
from .sources import backing, credit_for, era_name

__all__ = ["blueprint", "init_app"]


def init_app(app: Flask) -> None:
    app.jinja_env.globals.update(
        backing=backing, credit_for=credit_for, era_name=era_name, ruling_title=title_of
    )
