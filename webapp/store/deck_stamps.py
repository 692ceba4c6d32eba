"""When each note of a deck last changed. Anki overwrites a learner's note with any that is stamped later."""

import time
from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import delete, insert, select

from . import tables as t
from .database import Database


class Stamp(NamedTuple):
    digest: str  # of the content
    seconds: int  # since 1970


Stamps = dict[str, Stamp]  # by the name of a note


def restamped(known: Mapping[str, Stamp], digests: Mapping[str, str]) -> Stamps:
    """The stamps of these contents. Only one that is new or has changed gets the present time."""

    def stamp(digest: str, old: Stamp | None) -> Stamp:
        if old and old.digest == digest:
            return old
        return Stamp(digest, max(int(time.time()), old.seconds + 1 if old else 0))

    return {name: stamp(digest, known.get(name)) for name, digest in digests.items()}


def stamps_of(db: Database, deck: str, digests: Mapping[str, str]) -> Stamps:
    """The stamps of a deck's present contents, which are remembered for its next download."""
    of_deck = t.deck_stamps.c.deck == deck
    with db.write(lock=f"deck {deck}") as connection:
        stored = connection.scalar(select(t.deck_stamps.c.stamps).where(of_deck)) or {}
        known = {name: Stamp(*stamp) for name, stamp in stored.items()}
        stamps = known | restamped(known, digests)
        if stamps != known:
            connection.execute(delete(t.deck_stamps).where(of_deck))
            connection.execute(insert(t.deck_stamps).values(deck=deck, stamps=stamps))
    return stamps
