"""Which of the bank's questions a teacher is looking for."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from webapp.i18n import LANGUAGES

from .entries import Entry, Source, searchable

LONGEST_QUERY = 200


class Search(NamedTuple):
    """An empty field matches everything."""

    q: str  # every word, in the question's texts, its cards or its set's title
    card: str
    topic: str
    kind: str
    rules: str
    source: str  # an origin or a set's id

    @classmethod
    def sent(cls, fields: Mapping[str, str]) -> "Search":
        return cls._make(fields.get(name, "").strip()[:LONGEST_QUERY] for name in cls._fields)

    def among(self, source: Source, entries: Iterable[Entry]) -> list[Entry]:
        if self.source not in ("", source.origin, source.id):
            return []
        title = searchable(" ".join(map(source.title.render, LANGUAGES)))
        words, card = (
            [word for word in searchable(self.q).split() if word not in title],
            searchable(self.card),
        )
        return [
            entry
            for entry in entries
            if self.kind in ("", entry.reading.written["kind"])
            and self.rules in ("", entry.reading.rules)
            and all(word in entry.reading.words for word in words)
            and (not card or any(card in name for name in entry.reading.card_words))
            # Last, since it needs the key.
            and (not self.topic or self.topic in entry.reading.topics)
        ]
