"""Sentences by which a face-up card may stop another. They lead only to a question, so match loosely."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from .sentences import plain, sentences

_ITSELF = r"(?:^|this card (?:[^,]* )?|, (?:also |and )?(?:it )?)"
# By the words of a description, where it has one.
_SAFEGUARDS = {
    "unaffected": rf"{_ITSELF}(?:is )?unaffected by (?!(?:(?!spell|trap|card).)*monster)",
    "survives_effects": rf"{_ITSELF}cannot be destroyed (?:by battle,? or )?by [^,]*effects"
    rf"|{_ITSELF}cannot be destroyed by battle or [^,]*effects",
    "forbids_attacks": r"(?:monsters|your opponent)\b[^,]* cannot (?:change [^,]* or )?"
    r"(?:attack\b(?![^,]*(?:directly|this card))|declare (?:an attack|attacks))",
    "draws_attacks": r"cannot (?:target|select) (?!this card)[^.]* (?:for attacks|as an attack target)",
    "falls_if_targeted": r"targets this (?:face-up )?card, destroy (?:this card|it)$"
    r"|destroy this card (?:when|if) it is targeted by",
    "negate_traps": r"negate (?:all|the effects of all) (?:other |face-up )*(?:spell/)?trap",
}
_UNTARGETABLE = rf"(?:cannot|player can) target this card with|{_ITSELF}cannot be targeted by"
_FORBIDS = (
    r"(?:opponent cannot|neither player can) activate (.*)"
    r"|(?:^|, )([^,]*(?:, and [^,]*,)?) cannot be activated"
)
_NEGATES = r"negate (?:all|the effects of all) (?:other |face-up )*((?:spell|trap)\S*)"
# An effect that is activated, or one that lasts only for a moment outside the battle.
_PASSING = re.compile(r"[:;]|in response|^when [^,]*summoned|(?:this|that|the) turn\b|main phase")
_KINDS = {"spell": "spell", "trap": "trap", "effect": "monster|cards? (?:or|and) effects"}


class Bar(NamedTuple):
    sentence: str
    does: Literal["forbids", "negates", "hides"]  # "hides": its own card cannot be targeted
    kinds: frozenset[str] = frozenset(_KINDS)  # the frames of the effects that it stops
    only_opponent: bool = False
    only_in_battle: bool = False  # its own


def read_safeguards(text: str) -> dict[str, str]:
    """What a face-up monster may do without being activated, each with its sentence."""
    return {
        word: sentence
        for sentence, words in _lasting(text)
        for word, pattern in _SAFEGUARDS.items()
        if re.search(pattern, words)
    }


def read_bars(text: str) -> Iterator[Bar]:
    for sentence, words in _lasting(text):
        if found := re.search(_FORBIDS, words):
            battles = re.search(r"this card (?:attacks|battles)", words)
            kinds = _kinds(found[1] or found[2] or "")
            yield Bar(sentence, "forbids", kinds, "opponent cannot" in words, bool(battles))
        if found := re.search(_NEGATES, words):
            yield Bar(sentence, "negates", _kinds(found[1]))
        if re.search(_UNTARGETABLE, words):
            yield Bar(sentence, "hides", only_opponent="opponent" in words)


def _lasting(text: str) -> Iterator[tuple[str, str]]:
    return ((each, words) for each in sentences(text) if not _PASSING.search(words := plain(each)))


def _kinds(words: str) -> frozenset[str]:
    named = frozenset(kind for kind, pattern in _KINDS.items() if re.search(pattern, words))
    return named if re.search(r"spell|trap|monster", words) else frozenset(_KINDS)
