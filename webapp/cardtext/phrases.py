"""Tables of stock phrases, each with the words of a `Description` that it stands for."""

import re
from collections.abc import Mapping
from typing import NamedTuple

_GAP = re.compile(r"(?:[\s,()]|\b(?:and|then)\b)*")
_UNKNOWN = re.compile(r"[^,()]*")


class Said(NamedTuple):
    words: list[str]
    whole: bool  # no other phrase was among them

    @classmethod
    def of(cls, meaning: str) -> "Said":
        """A "?" among the words says that they only come close."""
        words = meaning.split()
        return cls([word for word in words if word != "?"], "?" not in words)


class Phrases:
    """A meaning may use its pattern's groups."""

    def __init__(self, meanings: Mapping[str, str]) -> None:
        self._meanings = [(re.compile(rf"(?:{each})(?![\w/'-])"), words) for each, words in meanings.items()]

    def one(self, text: str) -> Said | None:
        """What the text means, if it is one phrase and no more."""
        for pattern, meaning in self._meanings:
            if found := pattern.fullmatch(text):
                return Said.of(found.expand(meaning))
        return None

    def each(self, text: str) -> Said:
        """What a row of phrases means. After unknown words, reading goes on at the next comma."""
        meanings, place = [], _after(_GAP, text, 0)
        while place < len(text):
            hits = [(found, words) for each, words in self._meanings if (found := each.match(text, place))]
            if hits:
                found, meaning = max(hits, key=lambda hit: hit[0].end())
                meanings.append(found.expand(meaning))
                place = _after(_GAP, text, found.end())
            else:
                meanings.append("?")
                place = _after(_GAP, text, _after(_UNKNOWN, text, place))
        return Said.of(" ".join(meanings))


def _after(pattern: re.Pattern[str], text: str, place: int) -> int:
    found = pattern.match(text, place)
    return found.end() if found else place
