"""Templates for what leaves the site as a file."""

import re

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from webapp.i18n import gettext
from webapp.paths import TEMPLATES
from webapp.ui.templates import OPTIONS

# XML has no way to write these, and Anki separates a note's fields with one of them.
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

_environment = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True, **OPTIONS)
_environment.globals["_"] = gettext


def render(template: str, **values: object) -> Markup:
    return Markup(_UNWRITABLE.sub(" ", _environment.get_template(template).render(values)))
