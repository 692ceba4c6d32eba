"""The first version of the quiz file, which `upgraded` turns into today's with the same answer keys.

It had fewer keys and knew fewer cards, and no card acted by itself. format_1.json lists what it had.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path as FilePath

from webapp.cards import CATALOGUE, Catalogue, folded
from webapp.i18n import listed, msg
from webapp.quiz.key_changes import if_legal, key_change
from webapp.quiz.model import Question

from . import schema, syntax
from .documents import load_question, mappings_in, names_in, read_as
from .problems import Document, Path, Problem

_FROZEN = json.loads(FilePath(__file__).with_suffix(".json").read_text(encoding="utf-8"))
_KEYS = frozenset(_FROZEN["keys"])
_VALUES = _FROZEN["values"] | {"traits": _FROZEN["values"]["trait"], "allow": _FROZEN["values"]["do"]}
_NAMES_A_LATER_VERSION = re.compile(r"(?im)(?:^|[{,])\W{0,9}format\W{1,9}[2-9]")
CARDS = Catalogue(frozenset(map(folded, _FROZEN["known"])), frozenset(_FROZEN["played"]))


def is_format_1(document: Document) -> bool:
    return bool(document.get("format", 1) == 1)


def upgraded(document: Document) -> Document:
    """A set or a draft in today's version, with the keys that it always had."""
    if not is_format_1(document):
        return document
    upgrade: Document = {"format": schema.FILE_VERSION}
    if "demo" in document:
        upgrade["demo"] = upgraded_question(document["demo"])
    if "questions" in document:
        upgrade["questions"] = [upgraded_question(question) for question in document["questions"]]
    return document | upgrade


def upgraded_question(question: Document) -> Document:
    """Writes out what today's cards would otherwise change about a question, which may be unfinished."""
    # Only a `windows` question asks the cards anything, so only there does it matter which ones were played.
    cards = CARDS if question.get("kind") == "windows" else Catalogue(CARDS.known, CATALOGUE.played)
    question = read_as(question, cards)

    def has_effects(part: object) -> bool:
        return any(cards.behaviour(name) for _, name in names_in(part))

    if has_effects(question.get("board")):
        question["board"] = {
            side: [monster and _with_printed_traits(monster) for monster in monsters]
            for side, monsters in question["board"].items()
        }
    if question.get("kind") == "build" and has_effects(question):
        question["plain_moves"] = True
    return question


def _with_printed_traits(monster: Document) -> Document:
    return monster | {"traits": CARDS.complete(monster).get("traits", [])}


def parse(text: str, name: str) -> syntax.Parsed:
    """`syntax.parse`, for a file of either version: a later key is plain text in format 1."""
    # Mending needs the version, and only the mended file tells it for sure.
    guess = schema.KEYS if _NAMES_A_LATER_VERSION.search(text) else _KEYS
    parsed = syntax.parse(text, name, guess)
    keys = _KEYS if schema.stated_version(parsed[0]) == 1 else schema.KEYS
    return parsed if keys is guess else syntax.parse(text, name, keys)


def later_keys(document: Document) -> Iterator[Problem]:
    """Refuses each key and value that a file of format 1 cannot have."""
    if not is_format_1(document):
        return
    refused: set[Path] = set()
    for path, mapping in mappings_in(document):
        if any(path[:length] in refused for length in range(len(path) + 1)):
            continue
        for place, what in _later_parts(mapping):
            refused.add((*path, *place))
            message = msg(
                "“{key}” needs format 2. Write “format: 2” at the top of the file, or remove “{key}”.",
                key=what,
            )
            yield Problem(message, path=(*path, *place))


def _later_parts(mapping: Document) -> Iterator[tuple[Path, str]]:
    # A question has a `side`, and a step an `attack`, only since format 2.
    moved = {"side"} if "kind" in mapping else {"attack"} if len(mapping) == 1 else set()
    for key, value in mapping.items():
        if key not in _KEYS or key in moved:
            yield (key,), key
        elif key in _VALUES:
            words = enumerate(value) if isinstance(value, list) else [(0, value)]
            later = ((index, word) for index, word in words if word is not None and word not in _VALUES[key])
            yield from (((key, index), f"{key}: {word}") for index, word in later)
    if (mapping.get("do"), mapping.get("monster")) == ("redirect", "direct"):
        yield ("monster",), "monster: direct"


def cards_known_since(written: Document, question: Question) -> Iterator[Problem]:
    """Warns where a name that the trainer has learnt since would give the question another key."""
    newer = {path: name for path, name in names_in(written) if not CARDS.agrees_on(name, CATALOGUE)}
    if not newer:
        return
    without, with_them = (
        if_legal(load_question(written, question.scenario.rules, cards)) for cards in (CARDS, CATALOGUE)
    )
    if key_change(without, with_them) and (change := key_change(question, with_them)):
        message = msg(
            "Format 1 leaves out what the trainer now knows about {cards}, so the key stays “{old}”. "
            "Write “format: 2” at the top of the file to get “{new}”.",
            cards=listed(dict.fromkeys(newer.values())),
            old=change.old,
            new=change.new,
        )
        yield Problem(message, path=next(iter(newer)), warning=True)
