"""Sentences that several cards share."""

from webapp.engine import Monster
from webapp.i18n import Text, msg

from ..behaviour import Activation
from ..duel import EXTRA_DECK_FRAMES


def needs_own_monster(now: Activation) -> Text:
    return msg("{card} needs a monster on its player's side.", card=now.card.name)


def needs_monster(now: Activation) -> Text:
    return msg("{card} needs a monster that it can target.", card=now.card.name)


def needs_face_up_opponent(now: Activation) -> Text:
    return msg("{card} needs a face-up monster on the other side that it can affect.", card=now.card.name)


def needs_battle_phase(now: Activation) -> Text:
    return msg("{card} needs the Battle Phase, and that has ended.", card=now.card.name)


def needs_attacker_atk(now: Activation) -> Text:
    return msg("{card} goes straight to the battle, so the attacker needs an ATK.", card=now.card.name)


def special_summoned_label(now: Activation, label: Text, monster: Monster) -> Text:
    """A board does not say how its monsters came there, so the label asks unless that is certain."""
    certain = now.duel.catalogue.frame_of(monster) in (*EXTRA_DECK_FRAMES, "ritual", "token")
    if certain or monster.id in now.duel.state.phase.summoned:
        return label
    return msg("{action} (if {monster} was Special Summoned)", action=label, monster=now.name(monster))
