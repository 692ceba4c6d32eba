"""The card catalogue, and the moves that can be made with cards or by hand. See docs/cards.md."""

from .catalogue import (
    EFFECT_CARDS,
    MONSTERS,
    EffectCard,
    MonsterCard,
    card_name,
    complete,
    find_effect,
    find_monster,
    search_monsters,
)
from .moves import as_chain, legal_moves

__all__ = [
    "EFFECT_CARDS",
    "MONSTERS",
    "EffectCard",
    "MonsterCard",
    "as_chain",
    "card_name",
    "complete",
    "find_effect",
    "find_monster",
    "legal_moves",
    "search_monsters",
]
