"""Reading a card's English text: a monster's traits, and the effects that can be activated in a battle."""

from .sentences import in_german
from .traits import Traits, battle_sentences, read_traits

__all__ = ["Traits", "battle_sentences", "in_german", "read_traits"]
