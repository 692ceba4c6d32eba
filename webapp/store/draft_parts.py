"""A draft as rows, so that one question is read and written alone.

Each question is a row under its id, and each of the editor's records (`editing`) one under its key. One more
row, the head, holds the rest of the document.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from . import tables as t
from .columns import Document

HEAD = ""  # the key of the head

_P = t.draft_parts
_SECTION = (_P.c.set_id == bindparam("of_set")) & (_P.c.section == bindparam("in_section"))
_PLACE = _SECTION & (_P.c.place == bindparam("at_place"))


class _Part(NamedTuple):
    section: str  # "head", "questions", or the name of a record
    place: int
    key: str
    content: Any


_PARTS = select(*_P.c[_Part._fields])
_WHOLE = _PARTS.where(_P.c.set_id == bindparam("set_id"))
_EXCERPT = _WHOLE.where(_P.c.key.in_([HEAD, bindparam("key", type_=_P.c.key.type)]))
_NEXT_PLACE = select(func.coalesce(func.max(_P.c.place) + 1, 0)).where(_SECTION)


def read(connection: Connection, set_id: str, only: str | None = None) -> Document:
    """The draft, or with `only` an excerpt: the head, and the question and the records with that key."""
    sections: defaultdict[str, list[_Part]] = defaultdict(list)
    for part in _stored(connection, set_id, only):
        sections[part.section].append(part)
    draft: Document = sections["head"][0].content
    if "questions" in draft:
        draft["questions"] = [part.content for part in sections["questions"]]
    for name, entries in draft.get("editing", {}).items():
        entries.update((part.key, part.content) for part in sections[name])
    return draft


def write(connection: Connection, set_id: str, draft: Document) -> None:
    """Replaces the rows that differ."""
    old, new = _by_place(_stored(connection, set_id, None)), _by_place(_parts_of(draft))
    if outdated := [_address(set_id, part) for place, part in old.items() if new.get(place) != part]:
        connection.execute(delete(_P).where(_PLACE), outdated)
    _insert(connection, set_id, [part for place, part in new.items() if old.get(place) != part])


def write_excerpt(connection: Connection, set_id: str, only: str, excerpt: Document) -> None:
    """Saves an excerpt: stored parts keep their places, new ones go last, and none is removed."""
    stored = {(part.section, part.key): part for part in _stored(connection, set_id, only)}
    for part in _parts_of(excerpt):
        old = stored.get((part.section, part.key))
        if old is None:
            place = connection.scalar(_NEXT_PLACE, _address(set_id, part))
            _insert(connection, set_id, [part._replace(place=place)])
        elif old.content != part.content:
            connection.execute(update(_P).where(_PLACE), _address(set_id, old) | {"content": part.content})


def _stored(connection: Connection, set_id: str, only: str | None) -> list[_Part]:
    # Sorted here: asked for an order, SQLite walks the whole draft in it rather than look the key up.
    rows = connection.execute(_WHOLE if only is None else _EXCERPT, {"set_id": set_id, "key": only})
    return sorted(map(_Part._make, rows), key=lambda part: part.place)


def _parts_of(draft: Document) -> Iterator[_Part]:
    records = draft.get("editing", {})
    emptied = {"questions": [], "editing": {name: {} for name in records}}
    yield _Part("head", 0, HEAD, {key: emptied.get(key, value) for key, value in draft.items()})
    for place, question in enumerate(draft.get("questions", ())):
        yield _Part("questions", place, question["id"], question)
    for name, entries in records.items():
        for place, (key, value) in enumerate(entries.items()):
            yield _Part(name, place, key, value)


def _by_place(parts: Iterable[_Part]) -> dict[tuple[str, int], _Part]:
    return {(part.section, part.place): part for part in parts}


def _address(set_id: str, part: _Part) -> dict[str, object]:
    return {"of_set": set_id, "in_section": part.section, "at_place": part.place}


def _insert(connection: Connection, set_id: str, parts: Collection[_Part]) -> None:
    if parts:
        connection.execute(insert(_P), [{"set_id": set_id, **part._asdict()} for part in parts])
