"""YAML Yugi's `cards.json`: one array of cards, too large to hold in memory."""

from collections.abc import Iterator
from typing import IO, Any

import ijson

from .listed import FRAME_ORDER, MAX_FILE_BYTES, ListedCard, ListedFrame, too_large
from .texts import CardText, tidied


def read(file: IO[bytes]) -> Iterator[ListedCard | None]:
    """The cards, and None for what is no monster, Spell or Trap. Raises `ValueError` for another format."""
    try:
        for data in ijson.items(_Limited(file), "item", use_float=True):
            yield _card(data)
    except (ijson.JSONError, AttributeError, KeyError, TypeError) as error:
        raise ValueError from error


class _Limited:
    """A file that refuses to be read past the limit, since a small gzipped one may unpack to any size."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def read(self, size: int) -> bytes:
        if self._file.tell() > MAX_FILE_BYTES:
            raise too_large()
        return self._file.read(size)


def _card(data: dict[str, Any]) -> ListedCard | None:
    en, de = data["name"].get("en"), data["name"].get("de")
    # The Egyptian Gods have no password, and decks hold the one that simulators gave them.
    passwords = (data.get("password") or 0, data.get("fake_password") or 0)
    text = CardText(*_in_both(data.get("text")), *_in_both(data.get("pendulum_effect")))
    if data["card_type"] in ("Spell", "Trap"):
        return ListedCard(
            en, de, data["card_type"].lower(), data.get("property"), passwords=passwords, text=text
        )
    if data["card_type"] != "Monster":
        return None
    monster_type, *kinds = (word.strip() for word in (data.get("monster_type_line") or "").split("/"))
    # Some Normal Monsters have nothing but their Type. "Tuner" or "Spirit" without "Normal" has an effect.
    plain: ListedFrame = "effect" if kinds else "normal" if monster_type else "monster"
    frame: ListedFrame = next((frame for frame in FRAME_ORDER if frame.title() in kinds), plain)
    level = len(data.get("link_arrows") or ()) if frame == "link" else data.get("rank", data.get("level"))
    numbers = data.get("atk"), data.get("def"), level
    text = text._replace(is_flavour=frame == "normal" or "Normal" in kinds)
    return ListedCard(en, de, frame, monster_type, data.get("attribute"), *numbers, passwords, text=text)


def _in_both(texts: dict[str, object] | None) -> tuple[str | None, str | None]:
    return (tidied(texts.get("en")), tidied(texts.get("de"))) if texts else (None, None)
