"""What each bundled card does, by its English name. Shared code names no card."""

from dataclasses import replace

from ..behaviour import Behaviour
from ..printed import CARD_NAMES, WRITTEN_SUMMARIES, EffectCard, folded, spellings
from .monsters import EFFECT_MONSTERS
from .spells import SPELLS
from .traps import TRAPS

BEHAVIOURS = {name: Behaviour.of(parts) for name, parts in (SPELLS | TRAPS | EFFECT_MONSTERS).items()}


def _effect_card(name: str) -> EffectCard:
    """A card's kind is that of its first effect. A monster with several effects has no window of its own."""
    first, *others = BEHAVIOURS[name].abilities
    card = EffectCard.of(CARD_NAMES[name], first)
    window = None if others and first.frame == "effect" else card.when
    return replace(card, when=window, summary=WRITTEN_SUMMARIES.get(name) or card.summary)


EFFECT_CARDS = tuple(
    _effect_card(name) for name in CARD_NAMES if name in BEHAVIOURS and BEHAVIOURS[name].abilities
)
_BY_NAME = {spelling: card for card in EFFECT_CARDS for spelling in spellings(card.name)}


def find_effect(name: str | None) -> EffectCard | None:
    """The playable card of this name, in either language, whatever the letter case and spacing."""
    return _BY_NAME.get(folded(name)) if name else None
