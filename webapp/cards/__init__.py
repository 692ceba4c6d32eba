"""What is printed on the cards, and what each one does. `webapp.game` plays them. See docs/cards.md."""

from .behaviour import Behaviour
from .catalogue import CATALOGUE, Catalogue
from .printed import (
    EFFECT_CARDS,
    MONSTERS,
    EffectCard,
    MonsterCard,
    card_name,
    find_effect,
    find_monster,
    folded,
)
from .standing import with_standing_traits

__all__ = [
    "CATALOGUE",
    "EFFECT_CARDS",
    "MONSTERS",
    "Behaviour",
    "Catalogue",
    "EffectCard",
    "MonsterCard",
    "card_name",
    "find_effect",
    "find_monster",
    "folded",
    "with_standing_traits",
]
