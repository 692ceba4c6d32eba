"""What cards do by themselves at a later moment. A scenario holds that as a chain of one link."""

from webapp.cards.duel import Duel, Moment
from webapp.cards.standing import standing_changes
from webapp.engine import Chain, Intent, Link

from .history import after_link


def due_step(duel: Duel, moment: Moment) -> Chain | None:
    """The first thing that is due at this moment."""
    for card in duel.lasting:
        due = card.stays.due
        if due and due.moment == moment and (effects := duel.possible(due.effects(duel, card))):
            intent = Intent(due.mode, (card.monster,) if card.monster else ())
            link = Link(card.by, effects, card=card.card.name.en, intent=intent)
            following = standing_changes(duel, after_link(duel, link, ()))
            return Chain((link._replace(effects=effects + following),))
    return None
