"""The illustrated rule, the judge's card, and the published rulings."""

from flask import Blueprint

blueprint = Blueprint("rule", __name__)

from . import views
