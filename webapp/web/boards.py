"""What a board needs to know about this request, gathered for `webapp.ui`."""

from webapp.i18n import current_language
from webapp.ui.questions import Reader
from webapp.ui.sandbox import Site

from .context import absolute_url, settings
from .known_cards import card_lookup, names_stamp
from .own_format import own_format


def reader() -> Reader:
    return Reader(current_language.get(), own_format(), names_stamp())


def site() -> Site:
    return Site(card_lookup, absolute_url, is_public=bool(settings().public_url))
