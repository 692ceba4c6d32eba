"""What is printed on the cards, and what each one does. `webapp.game` plays them. See docs/cards.md."""

from .behaviour import Behaviour
from .bundled import EFFECT_CARDS, find_effect
from .catalogue import CATALOGUE, Catalogue
from .consequences import with_standing_traits
from .described import Description
from .printed import (
    MONSTERS,
    EffectCard,
    MonsterCard,
    card_name,
    find_monster,
    folded,
    in_english,
)

__all__ = [
    "CATALOGUE",
    "EFFECT_CARDS",
    "MONSTERS",
    "Behaviour",
    "Catalogue",
    "Description",
    "EffectCard",
    "MonsterCard",
    "card_name",
    "find_effect",
    "find_monster",
    "folded",
    "in_english",
    "with_standing_traits",
]
