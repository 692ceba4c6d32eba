"""Reading a card's English text: a monster's traits, and the effects that can be activated in a battle."""

from .effects import Reading, only_effect, read_effects
from .safeguards import read_bars, read_safeguards
from .sentences import in_german, sentences
from .traits import Traits, battle_sentences, read_traits

__all__ = [
    "Reading",
    "Traits",
    "battle_sentences",
    "in_german",
    "only_effect",
    "read_bars",
    "read_effects",
    "read_safeguards",
    "read_traits",
    "sentences",
]
