"""The sandbox, the links and embeds that it shares, and the card search."""

from flask import Blueprint

blueprint = Blueprint("sandbox", __name__)

from . import card_search, embeds, routes
