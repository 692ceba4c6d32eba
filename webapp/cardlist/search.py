"""Finding names, whatever their case, accents and punctuation, and despite a typo."""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import chain

from rapidfuzz import process
from rapidfuzz.distance import OSA

from webapp.engine.fields import MAX_TEXT

_MOST_WORDS = 12
_SHORTEST_TYPO = 3
_LONGEST_FIRST_PART = 4
_ACCENTS = re.compile("[\u0300-\u036f]")
_SUBTITLE = re.compile(r" - |[:,] ")
_SMALL_WORDS = ("of", "the")
_FEWEST_INITIALS = 2
_WORD = re.compile(r"[^\W_]+")


def typed_query(text: str) -> str:
    """The text as it can be searched for, shown again, and made a monster's name."""
    return "".join(filter(str.isprintable, " ".join(text[:MAX_TEXT].split())))


def words_of(text: str) -> list[str]:
    return _WORD.findall(_ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold())


class NameIndex:
    """Finds things by their names, and answers with their places in the sequence that it was given."""

    def __init__(self, names: Sequence[Sequence[str]]) -> None:
        """Each thing's first name is the one that players abbreviate."""
        words: defaultdict[str, list[int]] = defaultdict(list)
        wholes: defaultdict[str, list[int]] = defaultdict(list)
        self._initials: defaultdict[str, list[int]] = defaultdict(list)
        self._other_initials: defaultdict[str, list[int]] = defaultdict(list)
        for place, spellings in enumerate(names):
            own_words = set[str]()
            for number, name in enumerate(filter(None, dict.fromkeys(spellings))):
                for initials in _initials_of(name):
                    (self._other_initials if number else self._initials)[initials].append(place)
                parts = [words_of(part) for part in name.split()]
                # "S:P" is found as "s p" and as "sp".
                own_words.update(*parts, map("".join, parts))
                wholes["".join(chain(*parts))].append(place)
            for word in own_words:
                words[word].append(place)
        self._words, self._wholes = _Vocabulary(words), _Vocabulary(wholes)

    def spelt(self, name: str) -> set[int]:
        """Those with exactly these letters and digits as a name."""
        whole = "".join(words_of(name))
        return self._wholes.spelt(whole) if whole else set()

    def search(self, query: str, first: Collection[int], favourites: Collection[int]) -> Iterator[int]:
        """The very name, then `first`, `favourites`, hits of whole words, and the rest.

        Within each group, names that begin with the query lead, and then the lower places.
        """
        words = words_of(query)
        if not words:
            return
        whole, words = "".join(words), list(dict.fromkeys(words))[:_MOST_WORDS]
        exact, beginning = self._wholes.spelt(whole), self._wholes.starting(whole)
        by_word = [self._words.starting(word) for word in words]
        hits = beginning | set.intersection(*by_word)
        in_full = hits.intersection(*map(self._words.spelt, words))
        short_forms = self._short_forms(whole, first, favourites) if len(words) == 1 else []
        # "ROTA" is an abbreviation, while "rota" may as well be the beginning of a word.
        is_short_form = not hits or (not in_full and not query[1:].islower())
        groups = [*short_forms] if is_short_form else []
        if not hits:
            exact = self._wholes.misspelt(whole)
            in_full = _despite_typo(words, by_word, self._words.misspelt)
            hits = exact | in_full | _despite_typo(words, by_word, self._words.starting_misspelt)
        groups += [exact, hits.intersection(first)]
        if not in_full and len(whole) >= _SHORTEST_TYPO:
            # Three letters are the initials of many rare cards.
            groups += short_forms[: 3 if len(whole) > _SHORTEST_TYPO else 2]
        favoured = hits.intersection(favourites)
        # A letter or two begin too many names for that to count: "sp" means S:P, not Spellbinding Circle.
        early = favoured if len(whole) > _SHORTEST_TYPO else set()
        for group in (favoured & in_full, early, in_full, favoured, hits):
            groups += [group & beginning, group]
        groups += short_forms
        if len(whole) > _SHORTEST_TYPO:
            groups.append(self._words.containing(whole))
        seen: set[int] = set()
        for group in groups:
            yield from sorted(group - seen)
            seen |= group

    def _short_forms(self, word: str, first: Collection[int], favourites: Collection[int]) -> list[set[int]]:
        """Players say "MST" and "BLS", and join the beginnings of two words to "Cydra".

        Gives those among `first`, among `favourites`, those with these initials in their first name, and all.
        """
        initials, others = set(self._initials.get(word, ())), set(self._other_initials.get(word, ()))
        joined: set[int] = set()
        for cut in range(1, min(len(word) - _SHORTEST_TYPO, _LONGEST_FIRST_PART) + 1):
            if pairs := self._initials.get(word[0] + word[cut]):
                joined |= self._words.starting(word[cut:]).intersection(
                    pairs, self._wholes.starting(word[:cut])
                )
        every = initials | others | joined
        return [every.intersection(first), (initials | joined).intersection(favourites), initials, every]


def _initials_of(name: str) -> set[str]:
    """Of the whole name and of its titles, with "Blue-Eyes" as one word or two, with "of the" or without."""
    found = set()
    for title in {name, *_SUBTITLE.split(name)}:
        lower = title.lower()
        for words in (lower.split(), _WORD.findall(lower.replace("'", ""))):
            found.add("".join([word[0] for word in words]))
            found.add("".join([word[0] for word in words if word not in _SMALL_WORDS]))
    return {initials for initials in found if len(initials) >= _FEWEST_INITIALS}


def _despite_typo(words: list[str], by_word: list[set[int]], near: Callable[[str], set[int]]) -> set[int]:
    """One word may be mistyped: the one that begins no word of any name, or else any of them."""
    suspects = [number for number, found in enumerate(by_word) if not found] or range(len(words))
    hits: set[int] = set()
    for number in suspects:
        others = by_word[:number] + by_word[number + 1 :]
        if all(others):
            hits |= near(words[number]).intersection(*others)
    return hits


class _Vocabulary:
    def __init__(self, places: dict[str, list[int]]) -> None:
        self._places = places
        self._sorted = sorted(places)
        self._lines = "\n".join(self._sorted) + "\n"
        self._by_length: dict[int, list[str]] = {}
        for word in self._sorted:
            self._by_length.setdefault(len(word), []).append(word)
        self._beginnings: dict[int, list[str]] = {}  # by length, as they are needed

    def spelt(self, word: str) -> set[int]:
        return set(self._places.get(word, ()))

    def starting(self, word: str) -> set[int]:
        first, end = (bisect_left(self._sorted, word + tail) for tail in ("", "\U0010ffff"))
        return self._places_of(self._sorted[first:end])

    def containing(self, part: str) -> set[int]:
        """German joins words: "drache" is in "Sternenstaubdrache"."""
        words, end = [], 0
        while (found := self._lines.find(part, end)) >= 0:
            end = self._lines.find("\n", found)
            words.append(self._lines[self._lines.rfind("\n", 0, found) + 1 : end])
        return self._places_of(words)

    def misspelt(self, word: str) -> set[int]:
        lengths = range(len(word) - 1, len(word) + 2)
        return self._places_of(chain(*(_near(word, self._by_length.get(n, [])) for n in lengths)))

    def starting_misspelt(self, word: str) -> set[int]:
        length = len(word)
        if length <= _SHORTEST_TYPO + 1:
            return set()  # so short a beginning is one letter away from too many
        if length not in self._beginnings:
            self._beginnings[length] = list({each[:length] for each in self._sorted if len(each) > length})
        return set().union(*map(self.starting, _near(word, self._beginnings[length])))

    def _places_of(self, words: Iterable[str]) -> set[int]:
        return set(chain.from_iterable(map(self._places.__getitem__, words)))


def _near(word: str, choices: list[str]) -> list[str]:
    """Those with one letter more, less or different, or with two letters swapped."""
    if len(word) < _SHORTEST_TYPO:
        return []
    return [hit[0] for hit in process.extract(word, choices, scorer=OSA.distance, score_cutoff=1, limit=None)]
