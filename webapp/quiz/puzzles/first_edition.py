"""How puzzles were played while an answer held only the learner's moves, so that those answers still open.

The opponent's replies were not stored then. They follow from the search, if both players are given only the
choices of that time, and if no card of the puzzle has been corrected since.
"""

from webapp.cards import card_name
from webapp.engine import Redirect
from webapp.game import Offer, monsters_in
from webapp.quiz.model import Question

# A puzzle that holds a card of each set of a pair may have gone otherwise than it would today.
_CORRECTED = (({"Book of Moon"}, {"Rush Recklessly"}),)


def was_offered(offer: Offer) -> bool:
    """Whether a player had this choice: a card fixed its monster's position, and Shift moved only attacks."""
    card, mode = offer.move.card, offer.move.intent.mode or ""
    if card == "Shift":
        return any(isinstance(effect, Redirect) for effect in offer.link.effects)
    if card == "Battle Fader":
        return mode != "attack"
    has_a_new_position = offer.move.intent.brings or card == "Super Polymerization"
    return not (has_a_new_position and mode.endswith("defense"))


def plays_as_then(question: Question) -> bool:
    """Whether no correction of a card bears on this puzzle."""
    named = [held.card for held in question.cards] + [link.card for link in question.scenario.links]
    monsters = [*monsters_in(question.scenario), *(held.brings for held in question.cards if held.brings)]
    names = {card_name(name).render("en") for name in (*named, *(m.name for m in monsters)) if name}
    return not any(names & ones and names & others for ones, others in _CORRECTED)
