"""How templates are loaded and run."""

from flask import Flask
from jinja2 import StrictUndefined

from webapp.i18n import gettext, ngettext


def init_app(app: Flask) -> None:
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "undefined": StrictUndefined}
    app.jinja_env.globals.update(_=gettext, ngettext=ngettext)
