"""A teacher's account, the card list, and the progress of long work."""

from webapp.web.teachers import teachers_blueprint

blueprint = teachers_blueprint("teach")

from . import account, card_list, progress
