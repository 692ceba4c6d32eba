"""Only until the editor no longer imports these."""

from webapp.cards import CATALOGUE, Catalogue

from .problems import Document
from .stored import catalogue_of


class Format(Catalogue):
    number = 2

    @property
    def catalogue(self) -> Catalogue:
        return self


FROZEN, LATEST = Format(frozenset(), frozenset()), Format(CATALOGUE.known, CATALOGUE.played)


def format_of(document: Document) -> Format:
    return Format(catalogue_of(document).known, catalogue_of(document).played)
