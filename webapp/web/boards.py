"""What a board needs from the server: its reader, and the known cards, read again after each import."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from threading import Lock

from flask import Flask, current_app, g

from webapp.cardlist.known import BUNDLED, CardLookup, KnownCards
from webapp.cardlist.texts import CardText
from webapp.cards.printed import imported_name
from webapp.game import Game, game_fields
from webapp.i18n import Localized, current_language, text_language
from webapp.store import Database, StoreUnavailable, cards, short_links
from webapp.store.errors import OverLimit
from webapp.ui.questions import Reader
from webapp.ui.sandbox import Site

from .context import absolute_url, database, is_embed, settings, visitor_address
from .visitor.formats import own_format
from .visitor.storing import check_room


def reader() -> Reader:
    return Reader(current_language.get(), own_format(), _names_stamp())


def site() -> Site:
    return Site(CardLookup(known_cards), absolute_url, bool(settings().public_url), _shorten)


def _shorten(game: Game) -> short_links.Codes | None:
    """Where nothing can be stored, Share gives the long link."""
    if is_embed():
        return None
    with suppress(OverLimit, StoreUnavailable):
        check_room()
        return short_links.keep(database(), game_fields(game), visitor_address())
    return None


class _CardsInMemory:
    def __init__(self) -> None:
        self.cards = BUNDLED
        self.stamp: str | None = None
        self.look_up = partial(_name_in_list)
        self._reading = Lock()

    def refresh(self, db: Database) -> None:
        stamp = cards.stamp(db)
        with self._reading:
            if stamp != self.stamp:
                self.cards, self.stamp = KnownCards(cards.without_text(db), partial(_texts, db, stamp)), stamp
                # A new object for each list, since cached markup has it in its key.
                self.look_up = partial(_name_in_list)


def _texts(db: Database, stamp: str | None, places: Sequence[int]) -> dict[int, CardText]:
    with suppress(StoreUnavailable):
        return cards.texts(db, stamp, places)
    return {}


def init_app(app: Flask) -> None:
    app.extensions["known_cards"] = _CardsInMemory()
    app.before_request(_offer_names)
    app.teardown_request(_withdraw_names)


def known_cards() -> KnownCards:
    return _loaded().cards


def _names_stamp() -> str | None:
    """Changes when the reader may see other names for the same cards. English ones never come from a list."""
    return None if text_language() == "en" else _loaded().stamp


def _loaded() -> _CardsInMemory:
    loaded: _CardsInMemory = current_app.extensions["known_cards"]
    if "cards_refreshed" not in g:
        g.cards_refreshed = True
        # The sandbox goes on working while the database is away.
        with suppress(StoreUnavailable):
            loaded.refresh(database())
    return loaded


def _offer_names() -> None:
    imported_name.set(current_app.extensions["known_cards"].look_up)


def _withdraw_names(_error: BaseException | None) -> None:
    imported_name.set(None)


def _name_in_list(name: str) -> Localized | None:
    card = known_cards().named(name)
    return card.name if card and card.key == name else None
