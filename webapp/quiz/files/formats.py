"""The formats of a quiz set, and the cards that each knows."""

from typing import NamedTuple

from webapp.cards import CATALOGUE, FORMAT_1, Catalogue

from .problems import Document


class Format(NamedTuple):
    number: int
    catalogue: Catalogue

    @property
    def plays_effects(self) -> bool:
        """Whether cards act by themselves: on the starting board, and when the learner moves."""
        return self.number > 1

    def knows(self, name: str | None) -> bool:
        return bool(self.catalogue.monster(name) or self.catalogue.effect(name))


FROZEN = Format(1, FORMAT_1)  # its cards never change, so neither do its keys
LATEST = Format(2, CATALOGUE)


def format_of(document: Document) -> Format:
    """Only a stored document has `plays`. It knows those cards and none that came later; see `pinning`."""
    if document.get("format", FROZEN.number) == FROZEN.number:
        return FROZEN
    if "plays" in document:
        return Format(document["format"], FORMAT_1.playing(document["plays"]))
    return LATEST
