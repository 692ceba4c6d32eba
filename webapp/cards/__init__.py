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
)
from .ids import new_id
from .moves import as_chain, legal_moves
from .playing import Play, after_costs, answers_a_summon, arranged, battle_shields, obstacle, plays, resolve
from .timing import window_closed

__all__ = [
    "EFFECT_CARDS",
    "MONSTERS",
    "EffectCard",
    "MonsterCard",
    "Play",
    "after_costs",
    "answers_a_summon",
    "arranged",
    "as_chain",
    "battle_shields",
    "card_name",
    "complete",
    "find_effect",
    "find_monster",
    "legal_moves",
    "new_id",
    "obstacle",
    "plays",
    "resolve",
    "window_closed",
]
