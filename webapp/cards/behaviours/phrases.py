"""Sentences that several cards share."""

from webapp.i18n import Text, msg

from ..behaviour import Activation
from ..printed import card_name


def needs_own_monster(now: Activation) -> Text:
    return msg("{card} needs a monster on its player's side.", card=now.card.name)


def before_protection_of(card: str) -> Text:
    return msg("That is by ATK and DEF alone, before the protection of {cards}.", cards=card_name(card))
