"""What is printed on the cards, and what each one does. `webapp.game` plays them. See docs/cards.md."""

from .behaviour import Behaviour
from .catalogue import CATALOGUE, FORMAT_1, Catalogue
from .former.ids import new_id
from .former.moves import as_chain, legal_moves
from .former.playing import (
    Play,
    after_costs,
    answers_a_summon,
    arranged,
    battle_shields,
    obstacle,
    plays,
    resolve,
)
from .former.timing import window_closed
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

complete = CATALOGUE.complete

__all__ = [
    "CATALOGUE",
    "EFFECT_CARDS",
    "FORMAT_1",
    "MONSTERS",
    "Behaviour",
    "Catalogue",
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
    "folded",
    "legal_moves",
    "new_id",
    "obstacle",
    "plays",
    "resolve",
    "window_closed",
    "with_standing_traits",
]
