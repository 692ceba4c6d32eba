"""EDOPro's `.cdb` files: SQLite databases, each in one language."""

import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from .listed import FRAME_ORDER, MAX_CARDS, Alias, ListedCard, too_many_cards
from .texts import CardText, tidied

_MONSTER, _SPELL, _TRAP = 0x1, 0x2, 0x4
_FRAMES = {
    "normal": 0x10,
    "fusion": 0x40,
    "ritual": 0x80,
    "synchro": 0x2000,
    "token": 0x4000,
    "xyz": 0x800000,
    "pendulum": 0x1000000,
    "link": 0x4000000,
}
_PROPERTIES = {
    "Ritual": 0x80,
    "Quick-Play": 0x10000,
    "Continuous": 0x20000,
    "Equip": 0x40000,
    "Field": 0x80000,
    "Counter": 0x100000,
}
# Each in the order of its bits.
_ATTRIBUTES = ("EARTH", "WATER", "FIRE", "WIND", "LIGHT", "DARK", "DIVINE")
_TYPES = (
    *("Warrior", "Spellcaster", "Fairy", "Fiend", "Zombie", "Machine", "Aqua", "Pyro", "Rock"),
    *("Winged Beast", "Plant", "Insect", "Thunder", "Dragon", "Beast", "Beast-Warrior", "Dinosaur"),
    *("Fish", "Sea Serpent", "Reptile", "Psychic", "Divine-Beast", "Creator God", "Wyrm", "Cyberse"),
    "Illusion",
)
_OCG_OR_TCG, _ILLEGAL, _SPEED_DUEL = 0x3, 0x8, 0x40
# Anime, illegal, video game, custom and Rush Duel cards: many have a real card's name, with other numbers.
_OTHER_GAMES = 0x4 | _ILLEGAL | 0x10 | 0x20 | 0x200
_EARLIER_WORDING = re.compile(r"(.+) \((?:GOAT|Pre-Errata)\)", re.IGNORECASE)
# A Pendulum Monster has "[ Pendulum Effect ]", that effect, dashes, "[ Monster Effect ]" and the rest.
_PENDULUM_HEADING = re.compile(r"[\[【] ?Pend[^\]】\n]{0,20}[\]】](?: ?\d+ ?→)?:?", re.IGNORECASE)
_MONSTER_HEADING = re.compile(r"^(?:[-=_]{5,}\n?)?[\[【][^\]】\n]{1,30}[\]】]:?|^[-=_]{5,}$", re.MULTILINE)


def read(path: Path) -> Iterator[ListedCard | Alias | None]:
    """The cards, with any name as the English one, and None for those of other games. Raises `ValueError`."""
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro&immutable=1", uri=True)) as db:
            # A view in their place could run for ever.
            tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
            if "texts" not in tables or db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise ValueError
            names = _by_id(db, 'SELECT id, name, texts."desc" FROM texts')
            query = "SELECT id, ot, type, atk, def, level, race, attribute, alias FROM datas"
            facts = _by_id(db, query) if "datas" in tables else {}
        for password, (name, printed) in names.items():
            scope, *numbers, alias = (value or 0 for value in facts.get(password, (0,) * 8))
            if scope & _ILLEGAL and alias and (earlier := _EARLIER_WORDING.fullmatch(name or "")):
                # Without its text, which would pass for today's.
                yield Alias(_card(earlier[1], (alias, password), CardText(), *numbers))
            elif scope & _OTHER_GAMES or (scope & _SPEED_DUEL and not scope & _OCG_OR_TCG):
                yield None
            else:
                yield _card(name, (password,), _text(printed), *numbers)
    except (sqlite3.Error, TypeError) as error:
        raise ValueError from error


def _by_id(db: sqlite3.Connection, query: str) -> dict[int, list[Any]]:
    rows = db.execute(query).fetchmany(MAX_CARDS + 1)
    if len(rows) > MAX_CARDS:
        raise too_many_cards()
    return {password: values for password, *values in rows}


def _card(name: str, passwords: tuple[int, ...], text: CardText, *facts: int) -> ListedCard:
    kind, atk, def_, level, race, attribute = facts
    card = ListedCard(name, None, None, passwords=passwords, text=text)
    if kind & (_SPELL | _TRAP):
        found = next((word for word, bit in _PROPERTIES.items() if kind & bit), "Normal")
        return card._replace(frame="spell" if kind & _SPELL else "trap", type=found)
    if not kind & _MONSTER:
        return card
    return card._replace(
        frame=next((frame for frame in FRAME_ORDER if kind & _FRAMES[frame]), "effect"),
        type=_first_set(race, _TYPES),
        attribute=_first_set(attribute, _ATTRIBUTES),
        atk=atk,
        def_=def_,
        level=level & 0xFF,  # the higher bytes hold Pendulum Scales
        text=text._replace(is_flavour=bool(kind & _FRAMES["normal"])),
    )


def _text(printed: object) -> CardText:
    whole = tidied(printed) or ""
    *before, pendulum = _PENDULUM_HEADING.split(whole, maxsplit=1)
    # Without a Pendulum Effect, the monster's heading may still be there.
    parts = _MONSTER_HEADING.split(pendulum, maxsplit=1)
    if before:
        return CardText(tidied("".join(parts[1:])), pendulum_en=tidied(parts[0].strip("\n -")))
    return CardText(tidied(whole if parts[0] else parts[-1]))


def _first_set(bits: int, words: Sequence[str]) -> str | None:
    return next((word for number, word in enumerate(words) if bits >> number & 1), None)
