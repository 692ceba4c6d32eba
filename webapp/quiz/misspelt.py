"""The bundled card that a misspelt name may mean."""

from collections.abc import Iterable
from difflib import get_close_matches

from webapp.cards import EFFECT_CARDS, EffectCard, MonsterCard, folded
from webapp.i18n import Text, joined, msg

Cards = Iterable[EffectCard | MonsterCard]

_LONGEST = 100  # of a name; comparing takes quadratic time


def meant_name(name: str, cards: Cards, cutoff: float) -> str | None:
    """The closest name in either language. `cutoff` is how alike it must be, from 0 to 1."""
    names = {folded(each): each for card in cards for each in (card.name.en, card.name.de) if each}
    return next((names[each] for each in get_close_matches(folded(name)[:_LONGEST], names, 1, cutoff)), None)


def cannot_play(name: str, cards: Cards = EFFECT_CARDS) -> Text:
    """The refusal of a puzzle's card that is none of these."""
    refusal = msg("The trainer cannot play “{card}”. Check the name, or take another card.", card=name)
    meant = meant_name(name, cards, cutoff=0.75)
    return (
        joined([refusal, msg("Did you mean “{word}”?", word=meant)]) if meant and meant != name else refusal
    )
