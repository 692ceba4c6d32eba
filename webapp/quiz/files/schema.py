"""The keys of a quiz set and of its questions, and what each takes."""

from typing import Any

from webapp.engine import SIDES, WINDOWS
from webapp.i18n import LANGUAGES, listed, msg
from webapp.quiz.kinds import KINDS
from webapp.quiz.model import MAX_MOVES

from .problems import Document, Path, Unreadable
from .readers import (
    Notes,
    Reader,
    Record,
    entries_of,
    flag,
    keyword,
    label,
    number,
    prose,
    sequence,
    word_list,
)
from .scenario_schema import (
    EFFECT_NAME,
    MONSTER,
    RULES_NAME,
    SCENARIO,
    SCENARIO_RECORDS,
    VERDICT,
    read_name,
)
from .tree import FileNode
from .words import as_keyword, closest

FILE_VERSION = 2  # what a file states as its `format`
MAX_QUESTION_ID = 100
MAX_LESSON = 9999
MAX_CARDS = 20  # in a tray or a hand

_KNOWN_VERSIONS = listed(range(1, FILE_VERSION + 1), "or")
_KINDS_IN_THE_EDITOR = {
    as_keyword(kind.name.render(language)): word for word, kind in KINDS.items() for language in LANGUAGES
}
_OWNER = {key: word for word, kind in KINDS.items() for key in kind.own_keys}


_translations = Record(dict.fromkeys(sorted(LANGUAGES), prose), "{de: Erste Schritte, en: First steps}")


def _text(node: FileNode, path: Path, notes: Notes) -> Any:
    """Reads one string, or one for each language."""
    return (prose if node.entries is None else _translations)(node, path, notes)


_hand_card = Record({"card": read_name, "when": keyword(WINDOWS)}, "{card: Mirror Force}", ("card",), "card")
_brought = Record(
    {key: reader for key, reader in MONSTER.fields.items() if key not in ("id", "zone", "position")},
    "{name: Battle Ox}",
    ("name",),
    "name",
)
_held = Record({"card": read_name, "brings": _brought}, "{card: Book of Moon}", ("card",), "card")
_held_cards = Record(dict.fromkeys(SIDES, sequence(_held)), "{defender: [Book of Moon]}")

_REMARKS: dict[str, Reader] = {"source": prose, "note": prose, "era": prose}
_SCENARIO_EXAMPLE = "board: {attacker: [{id: a1}]}, attack: {by: a1, target: direct}"

_demo_record = Record(
    {"id": label(MAX_QUESTION_ID), **SCENARIO, "expect": VERDICT, **_REMARKS, "labels": sequence(read_name)},
    f"{{{_SCENARIO_EXAMPLE}}}",
    required=("board", "attack"),
)
_question_record = Record(
    {
        "id": label(MAX_QUESTION_ID),
        "kind": keyword(tuple(KINDS), _KINDS_IN_THE_EDITOR),
        "prompt": _text,
        **SCENARIO,
        "tray": sequence(MONSTER),
        "moves": number(1, MAX_MOVES),
        "allow": word_list(EFFECT_NAME),
        "phase_moves": flag,
        "goal": VERDICT,
        "hand": sequence(_hand_card),
        "who_may_attack": flag,
        "side": keyword(SIDES),
        "cards": _held_cards,
        "expect": VERDICT,
        "hint": _text,
        "explanation": _text,
        **_REMARKS,
        "labels": sequence(read_name),
        "plain_moves": flag,
    },
    f"{{kind: predict, {_SCENARIO_EXAMPLE}}}",
    required=("kind", "board", "attack"),
)


def _without_empty(data: Document | None) -> Document:
    # An empty `allow` is not the same as none, which allows the default moves.
    return {key: value for key, value in (data or {}).items() if value not in ([], {}) or key == "allow"}


def _demo(node: FileNode, path: Path, notes: Notes) -> Document:
    return _without_empty(_demo_record(node, path, notes))


def read_question(node: FileNode, path: Path, notes: Notes) -> Document:
    data = _without_empty(_question_record(node, path, notes))
    kind = data.get("kind")
    for key, owner in _OWNER.items():
        if kind and key not in KINDS[kind].own_keys and data.get(key):
            message = msg(
                "“{key}” belongs to questions of the kind “{owner}”. Remove it, or change the kind.",
                key=key,
                owner=owner,
            )
            notes.add_at((*path, key), message)
    for key in ("tray", "hand"):
        if len(data.get(key, ())) > MAX_CARDS:
            message = msg("“{key}” may hold at most {limit} cards. Remove some.", key=key, limit=MAX_CARDS)
            notes.add_at((*path, key), message)
    return data


def _version(node: FileNode, path: Path, notes: Notes) -> int:
    version: int | None = number(1, 999)(node, path, Notes())
    if version is None:
        raise Unreadable(msg("“format” must be {known}, or be left out.", known=_KNOWN_VERSIONS), node.line)
    if version > FILE_VERSION:
        message = msg(
            "This file is in format {version}, and this release reads format {known}. Update Makimodoshi.",
            version=version,
            known=_KNOWN_VERSIONS,
        )
        raise Unreadable(message, node.line)
    return version


_set_record = Record(
    {
        "format": _version,
        "title": _text,
        "lesson": number(0, MAX_LESSON),
        "rules": RULES_NAME,
        "intro": _text,
        "demo": _demo,
        "questions": sequence(read_question),
    },
    "{title: First steps, questions: […]}",
    required=("title", "questions"),
)

_RECORDS = (_translations, _question_record, _set_record, *SCENARIO_RECORDS)
# For the mender, which tells a key from text. “Card labels: …” in a text must stay text.
KEYS = frozenset(key for record in _RECORDS for key in record.fields) - {"labels"}


def stated_version(root: FileNode) -> int:
    """The file's `format`. Raises `Unreadable` for one that this release cannot read."""
    _, value = entries_of(root, (), Notes()).get("format", (None, None))
    return 1 if value is None or value.is_empty else _version(value, (), Notes())


def read_set(root: FileNode, notes: Notes) -> Document:
    """The document, as far as it can be read. It is only sound if `notes` gained no problem."""
    if root.entries is None:
        raise Unreadable(
            msg("This is not a quiz set. A set begins with “title:” and “questions:”."), root.line
        )
    notes.place((), root.line, root)
    version = stated_version(root)
    entries = entries_of(root, (), notes)
    entries = {key: entry for key, entry in entries.items() if not _only_holds_anchors(key, entry[1])}
    data = _set_record.read(entries, root.line, (), notes)
    if data.get("title") == {}:
        notes.add_at(("title",), msg("The title is empty. Write one."))
    if data.get("questions") == []:
        notes.add_at(("questions",), msg("A set needs at least one question. Add one."))
    return {"format": version} | _without_empty(data)


def _only_holds_anchors(key: str, node: FileNode) -> bool:
    """Whether this is a key of the author's own, such as `boards:`, that holds things for reuse."""
    if key in _set_record.fields or closest(key, _set_record.fields):
        return False
    inner = node.items or [value for _, value in node.entries or ()]
    return node.anchored or (bool(inner) and all(value.anchored for value in inner))
