"""A teacher's account, and the card list."""

from webapp.web.visitor.teachers import teachers_blueprint

blueprint = teachers_blueprint("teach")

from . import account, card_list
