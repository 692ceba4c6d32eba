"""The keys of a quiz set and what each takes."""

from typing import Any

from webapp.engine import (
    CAUSES,
    DESTINATIONS,
    EFFECT_NAMES,
    EXTRA_ZONES,
    FRAMES,
    MAX_LEVEL,
    MAX_LINK_RATING,
    MAX_POINTS,
    OUTCOMES,
    POSITIONS,
    RULES,
    SIDES,
    TRAITS,
    WINDOWS,
    ZONES,
)
from webapp.engine.fields import MAX_TEXT
from webapp.i18n import LANGUAGES, listed, msg
from webapp.quiz.kinds import KINDS
from webapp.quiz.model import MAX_MOVES

from .formats import FROZEN, LATEST, Format, format_of
from .problems import Document, Path, Unreadable
from .shapes import (
    Format2,
    Notes,
    Record,
    Shape,
    entries_of,
    flag,
    format_2_from,
    keyword,
    label,
    number,
    only_in_format_2,
    prose,
    sequence,
    word_list,
)
from .tree import Node
from .words import closest, folded, unquoted

MAX_QUESTION_ID = 100
MAX_LESSON = 9999
MAX_CARDS = 20  # in a tray or a hand

_KNOWN_FORMATS = listed(range(FROZEN.number, LATEST.number + 1), "or")
_ATTRIBUTES = ("DARK", "DIVINE", "EARTH", "FIRE", "LIGHT", "WATER", "WIND")
_KINDS_IN_THE_EDITOR = {
    folded(kind.name.render(language)): word for word, kind in KINDS.items() for language in LANGUAGES
}
_OWNER = {key: word for word, kind in KINDS.items() for key in kind.own_keys}


_id = label(MAX_TEXT, lambda text: folded(text) if folded(text) in ("direct", "cancel") else text)
_label = label(MAX_TEXT)
_points = number(0, MAX_POINTS)
_zone = only_in_format_2(number(ZONES[0], EXTRA_ZONES[-1]), EXTRA_ZONES.__contains__)
_trait = format_2_from("attacks_twice", TRAITS)
_effect_name = format_2_from("force_battle", EFFECT_NAMES)
_rules = format_2_from("edison", RULES)
_translations = Record(dict.fromkeys(sorted(LANGUAGES), prose), "{de: Erste Schritte, en: First steps}")


def _name(node: Node, path: Path, notes: Notes) -> str | None:
    name: str | None = _label(node, path, notes)
    return unquoted(name) if name and notes.format.knows(unquoted(name)) else name


def _text(node: Node, path: Path, notes: Notes) -> Any:
    """One string, or one per language."""
    return (prose if node.entries is None else _translations)(node, path, notes)


_monster = Record(
    {
        "id": _id,
        "name": _name,
        "atk": _points,
        "def": _points,
        "level": number(0, MAX_LEVEL),
        "attribute": label(MAX_TEXT, lambda text: text.upper() if text.upper() in _ATTRIBUTES else text),
        "type": Format2(_label),
        "frame": Format2(keyword(FRAMES)),
        "link_rating": Format2(number(1, MAX_LINK_RATING)),
        "attack_cost": Format2(_points),
        "zone": _zone,
        "position": keyword(POSITIONS),
        "traits": word_list(_trait),
    },
    "{id: d1, name: Battle Ox}",
    required=("id",),
)


def _effect_record(example: str, required: dict[str, Shape], **optional: Shape) -> Record:
    fields = {"do": _effect_name, **required, **optional}
    return Record(fields, f"{{do: {example}}}", ("do", *required), shorthand="do")


_EFFECTS = {
    "summon": _effect_record(
        "summon, side: defender, monster: {id: d2}", {"side": keyword(SIDES), "monster": _monster}
    ),
    "leave": _effect_record("leave, monster: d1", {"monster": _id}, to=keyword(DESTINATIONS)),
    "control": _effect_record("control, monster: d1", {"monster": _id}),
    "swap": _effect_record("swap, monsters: [a1, d1]", {"monsters": word_list(_id)}),
    "position": _effect_record("position, monster: d1, to: set", {"monster": _id, "to": keyword(POSITIONS)}),
    "stats": _effect_record(
        "stats, monster: d1, atk: 500", {"monster": _id}, atk=_points, **{"def": _points}
    ),
    "move": _effect_record("move, monster: d1, zone: 3", {"monster": _id}, zone=_zone),
    "grant": _effect_record("grant, monster: a1, trait: direct", {"monster": _id, "trait": _trait}),
    "revoke": _effect_record("revoke, monster: a1, trait: direct", {"monster": _id, "trait": _trait}),
    "redirect": _effect_record("redirect, monster: d2", {"monster": only_in_format_2(_id, "direct".__eq__)}),
    "negate_attack": _effect_record("negate_attack", {}),
    "end_battle_phase": _effect_record("end_battle_phase", {}),
    "force_battle": _effect_record("force_battle, monster: d2", {"monster": _id}),
    "no_battle_damage": _effect_record("no_battle_damage, side: defender", {"side": keyword(SIDES)}),
    "lp": _effect_record(
        "lp, side: defender, change: -500",
        {"side": keyword(SIDES), "change": Format2(number(-MAX_POINTS, MAX_POINTS))},
    ),
}
_unknown_effect = _effect_record("leave, monster: d1", {})
_EFFECT_KEYS = frozenset(key for record in _EFFECTS.values() for key in record.fields)


def _effect(node: Node, path: Path, notes: Notes) -> Document | None:
    entries = _unknown_effect.entries(node, path, notes)
    if entries is None:
        return None
    record = _EFFECTS.get(folded(entries["do"][1].text or "")) if "do" in entries else None
    if record is None:
        # Without knowing the effect, there is no telling which of its other keys are wrong.
        record = _unknown_effect
        entries = {key: entry for key, entry in entries.items() if key == "do" or key not in _EFFECT_KEYS}
    return record.read(entries, node.line, path, notes)


_intent = Record({"mode": _label, "targets": word_list(_id), "brings": _monster}, "{targets: [d1]}")
_link = Record(
    {
        "by": keyword(SIDES),
        "card": _name,
        "when": keyword(WINDOWS),
        "intent": Format2(_intent),
        "negated": flag,
        "cost": sequence(_effect),
        "effects": sequence(_effect),
    },
    "{by: defender, effects: [{do: leave, monster: d1}]}",
    required=("by",),
)
_attack = Record({"by": _id, "target": _id}, "{by: a1, target: d1}", required=("by", "target"))
_step_record = Record(
    {
        "chain": sequence(_link),
        "choose": _id,
        "damage_step": flag,
        "battle": Format2(flag),
        "attack": Format2(_attack),
    },
    "{choose: cancel}",
)


def _step(node: Node, path: Path, notes: Notes) -> Document | None:
    if node.text and folded(node.text) == "damage_step":
        return {"damage_step": True}
    if node.text and folded(node.text) == "battle" and notes.format.number != FROZEN.number:
        return {"battle": True}
    return _step_record(node, path, notes)


_sides = Record(dict.fromkeys(SIDES, sequence(_monster)), "{attacker: [{id: a1}], defender: [{id: d1}]}")


def _board(node: Node, path: Path, notes: Notes) -> Document:
    sides = _sides(node, path, notes) or {}
    return {side: sides.get(side, []) for side in SIDES}


_lp = Record(dict.fromkeys(SIDES, number(1, MAX_POINTS)), "{attacker: 8000, defender: 2400}")
_verdict = Record(
    {
        "outcome": format_2_from("fought", OUTCOMES),
        "cause": format_2_from("duel_over", CAUSES),
        "options": word_list(_id),
        "target": _id,
        "windows": word_list(keyword(WINDOWS)),
        "can_attack_again": flag,
        "can_change_position": flag,
        "chooser": Format2(keyword(SIDES)),
        "destroyed": Format2(word_list(_id)),
    },
    "{outcome: replay}",
    shorthand="outcome",
)
_hand_card = Record({"card": _name, "when": keyword(WINDOWS)}, "{card: Mirror Force}", ("card",), "card")
_brought = Record(
    {key: shape for key, shape in _monster.fields.items() if key not in ("id", "zone", "position")},
    "{name: Battle Ox}",
    ("name",),
    "name",
)
_held = Record({"card": _name, "brings": _brought}, "{card: Book of Moon}", ("card",), "card")
_held_cards = Record(dict.fromkeys(SIDES, sequence(_held)), "{defender: [Book of Moon]}")

_SCENARIO: dict[str, Shape] = {
    "rules": _rules,
    "lp": Format2(_lp),
    "board": _board,
    "attack": _attack,
    "timeline": sequence(_step),
}
_REMARKS: dict[str, Shape] = {"source": prose, "note": prose, "era": prose}
_SCENARIO_EXAMPLE = "board: {attacker: [{id: a1}]}, attack: {by: a1, target: direct}"

_demo_record = Record(
    {"id": label(MAX_QUESTION_ID), **_SCENARIO, "expect": _verdict, **_REMARKS},
    f"{{{_SCENARIO_EXAMPLE}}}",
    required=("board", "attack"),
)
_question_record = Record(
    {
        "id": label(MAX_QUESTION_ID),
        "kind": only_in_format_2(keyword(tuple(KINDS), _KINDS_IN_THE_EDITOR), "duel".__eq__),
        "prompt": _text,
        **_SCENARIO,
        "tray": sequence(_monster),
        "moves": number(1, MAX_MOVES),
        "allow": word_list(_effect_name),
        "phase_moves": Format2(flag),
        "goal": _verdict,
        "hand": sequence(_hand_card),
        "who_may_attack": Format2(flag),
        "side": Format2(keyword(SIDES)),
        "cards": Format2(_held_cards),
        "expect": _verdict,
        "hint": _text,
        "explanation": _text,
        **_REMARKS,
    },
    f"{{kind: predict, {_SCENARIO_EXAMPLE}}}",
    required=("kind", "board", "attack"),
)


def _without_empty(data: Document | None) -> Document:
    # An empty `allow` is not the same as none, which allows the default moves.
    return {key: value for key, value in (data or {}).items() if value not in ([], {}) or key == "allow"}


def _demo(node: Node, path: Path, notes: Notes) -> Document:
    return _without_empty(_demo_record(node, path, notes))


def read_question(node: Node, path: Path, notes: Notes) -> Document:
    data = _without_empty(_question_record(node, path, notes))
    kind = data.get("kind")
    for key, owner in _OWNER.items():
        if kind and key not in KINDS[kind].own_keys and data.get(key):
            message = msg(
                "“{key}” belongs to questions of the kind “{owner}”. Remove it, or change the kind.",
                key=key,
                owner=owner,
            )
            notes.add(message, notes.line_of((*path, key)), (*path, key))
    for key in ("tray", "hand"):
        if len(data.get(key, ())) > MAX_CARDS:
            message = msg("“{key}” may hold at most {limit} cards. Remove some.", key=key, limit=MAX_CARDS)
            notes.add(message, notes.line_of((*path, key)), (*path, key))
    return data


def _format(node: Node, path: Path, notes: Notes) -> int:
    version: int | None = number(1, 999)(node, path, Notes())
    if version is None:
        raise Unreadable(msg("“format” must be {known}, or be left out.", known=_KNOWN_FORMATS), node.line)
    if version > LATEST.number:
        message = msg(
            "This file is in format {version}, and this release reads format {known}. Update Makimodoshi.",
            version=version,
            known=_KNOWN_FORMATS,
        )
        raise Unreadable(message, node.line)
    return version


_set_record = Record(
    {
        "format": _format,
        "title": _text,
        "lesson": number(0, MAX_LESSON),
        "rules": _rules,
        "intro": _text,
        "demo": _demo,
        "questions": sequence(read_question),
    },
    "{title: First steps, questions: […]}",
    required=("title", "questions"),
)

_RECORDS = (
    _translations,
    _monster,
    _link,
    _step_record,
    _sides,
    _attack,
    _verdict,
    _question_record,
    _set_record,
)
_FIELDS = [field for record in (*_RECORDS, *_EFFECTS.values()) for field in record.fields.items()]
# By format, for the mender: a word that is a key in format 2 only is still plain text in format 1.
KEYS = {
    FROZEN.number: frozenset(key for key, shape in _FIELDS if not isinstance(shape, Format2)),
    LATEST.number: frozenset(key for key, _ in _FIELDS).union(_intent.fields),
}


def stated_format(root: Node) -> Format:
    """Read before all else, as it decides on the keys and the cards. Raises `Unreadable`."""
    _, value = entries_of(root, (), Notes()).get("format", (None, None))
    return FROZEN if value is None or value.is_empty else format_of({"format": _format(value, (), Notes())})


def read_set(root: Node, notes: Notes) -> Document:
    """The document, as far as it can be read. It is only sound if `notes` gained no problem."""
    if root.entries is None:
        raise Unreadable(
            msg("This is not a quiz set. A set begins with “title:” and “questions:”."), root.line
        )
    notes.place((), root.line, root)
    notes.format = stated_format(root)
    entries = entries_of(root, (), notes)
    entries = {key: entry for key, entry in entries.items() if not _only_holds_anchors(key, entry[1])}
    data = _set_record.read(entries, root.line, (), notes)
    if data.get("title") == {}:
        notes.add(msg("The title is empty. Write one."), notes.line_of(("title",)), ("title",))
    if data.get("questions") == []:
        notes.add(
            msg("A set needs at least one question. Add one."), notes.line_of(("questions",)), ("questions",)
        )
    return {"format": notes.format.number} | _without_empty(data)


def _only_holds_anchors(key: str, node: Node) -> bool:
    """A key of the author's own, such as `boards:`, under which things are set aside for reuse."""
    if key in _set_record.fields or closest(key, _set_record.fields):
        return False
    inner = node.items or [value for _, value in node.entries or ()]
    return node.anchored or (bool(inner) and all(value.anchored for value in inner))
