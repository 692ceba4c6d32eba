"""Sentences that several cards share."""

from webapp.i18n import Text, msg

from ..behaviour import Activation


def needs_own_monster(now: Activation) -> Text:
    return msg("{card} needs a monster on its player's side.", card=now.card.name)
