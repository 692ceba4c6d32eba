"""The imported card list in the app: the search page, and the teachers' page that loads a list."""

from flask import Blueprint

from . import loading, searching
from .current import english_name, init_app, known_card, known_cards, names_stamp

__all__ = ["blueprint", "english_name", "init_app", "known_card", "known_cards", "names_stamp"]

blueprint = Blueprint("cardlist", __name__)
for part in (searching, loading):
    blueprint.register_blueprint(part.blueprint)
