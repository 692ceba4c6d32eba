"""The keys of a scenario and of a verdict in a quiz file, and what each takes."""

from webapp.cards import Description
from webapp.engine import (
    ALL_DESTINATIONS,
    CAUSES,
    EFFECT_NAMES,
    EXTRA_ZONES,
    FRAMES,
    MAX_LEVEL,
    MAX_LINK_RATING,
    MAX_MATERIALS,
    MAX_POINTS,
    OUTCOMES,
    POSITIONS,
    RULES,
    SIDES,
    TRAITS,
    WINDOWS,
    ZONES,
    ScenarioError,
)
from webapp.engine.fields import MAX_TEXT
from webapp.wording import refusal

from .problems import Document, Path
from .readers import (
    Notes,
    Reader,
    Record,
    flag,
    keyword,
    label,
    number,
    sequence,
    word_list,
)
from .tree import FileNode
from .words import as_keyword, is_card, unquoted

_ATTRIBUTES = ("DARK", "DIVINE", "EARTH", "FIRE", "LIGHT", "WATER", "WIND")

_id = label(MAX_TEXT, lambda text: as_keyword(text) if as_keyword(text) in ("direct", "cancel") else text)
_label = label(MAX_TEXT)
_points = number(0, MAX_POINTS)
_zone = number(ZONES[0], EXTRA_ZONES[-1])
_trait = keyword(TRAITS)
EFFECT_NAME = keyword(EFFECT_NAMES)
RULES_NAME = keyword(RULES)


def read_name(node: FileNode, path: Path, notes: Notes) -> str | None:
    name: str | None = _label(node, path, notes)
    return unquoted(name) if name and is_card(unquoted(name)) else name


def _description(node: FileNode, path: Path, notes: Notes) -> str | None:
    words = _label(node, path, notes)
    try:
        return str(Description.read(words)) if words else None
    except ScenarioError as error:
        notes.add(refusal(error), node.line, path)
        return None


MONSTER = Record(
    {
        "id": _id,
        "name": read_name,
        "atk": _points,
        "def": _points,
        "level": number(0, MAX_LEVEL),
        "attribute": label(MAX_TEXT, lambda text: text.upper() if text.upper() in _ATTRIBUTES else text),
        "type": _label,
        "frame": keyword(FRAMES),
        "link_rating": number(1, MAX_LINK_RATING),
        "attack_cost": _points,
        "materials": number(0, MAX_MATERIALS),
        "zone": _zone,
        "position": keyword(POSITIONS),
        "traits": word_list(_trait),
    },
    "{id: d1, name: Battle Ox}",
    required=("id",),
)


def _effect_record(example: str, required: dict[str, Reader], **optional: Reader) -> Record:
    fields = {"do": EFFECT_NAME, **required, **optional}
    return Record(fields, f"{{do: {example}}}", ("do", *required), shorthand="do")


_EFFECTS = {
    "summon": _effect_record(
        "summon, side: defender, monster: {id: d2}", {"side": keyword(SIDES), "monster": MONSTER}
    ),
    "leave": _effect_record("leave, monster: d1", {"monster": _id}, to=keyword(ALL_DESTINATIONS)),
    "control": _effect_record("control, monster: d1", {"monster": _id}),
    "swap": _effect_record("swap, monsters: [a1, d1]", {"monsters": word_list(_id)}),
    "position": _effect_record("position, monster: d1, to: set", {"monster": _id, "to": keyword(POSITIONS)}),
    "stats": _effect_record(
        "stats, monster: d1, atk: 500", {"monster": _id}, atk=_points, attack_cost=_points, **{"def": _points}
    ),
    "move": _effect_record("move, monster: d1, zone: 3", {"monster": _id}, zone=_zone),
    "grant": _effect_record("grant, monster: a1, trait: direct", {"monster": _id, "trait": _trait}),
    "revoke": _effect_record("revoke, monster: a1, trait: direct", {"monster": _id, "trait": _trait}),
    "redirect": _effect_record("redirect, monster: d2", {"monster": _id}),
    "negate_attack": _effect_record("negate_attack", {}),
    "end_battle_phase": _effect_record("end_battle_phase", {}),
    "force_battle": _effect_record("force_battle, monster: d2", {"monster": _id}),
    "no_battle_damage": _effect_record(
        "no_battle_damage, side: defender", {"side": keyword(SIDES)}, lasts=keyword(("turn", "battle"))
    ),
    "lp": _effect_record(
        "lp, side: defender, change: -500",
        {"side": keyword(SIDES), "change": number(-MAX_POINTS, MAX_POINTS)},
    ),
}
_unknown_effect = _effect_record("leave, monster: d1", {})
_EFFECT_KEYS = frozenset(key for record in _EFFECTS.values() for key in record.fields)


def _effect(node: FileNode, path: Path, notes: Notes) -> Document | None:
    entries = _unknown_effect.entries(node, path, notes)
    if entries is None:
        return None
    record = _EFFECTS.get(as_keyword(entries["do"][1].text or "")) if "do" in entries else None
    if record is None:
        # Without knowing the effect, there is no telling which of its other keys are wrong.
        record = _unknown_effect
        entries = {key: entry for key, entry in entries.items() if key == "do" or key not in _EFFECT_KEYS}
    return record.read(entries, node.line, path, notes)


_intent = Record({"mode": _label, "targets": word_list(_id), "brings": MONSTER}, "{targets: [d1]}")
_link = Record(
    {
        "by": keyword(SIDES),
        "card": read_name,
        "described": _description,
        "when": keyword(WINDOWS),
        "intent": _intent,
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
        "battle": flag,
        "attack": _attack,
    },
    "{choose: cancel}",
)


def _step(node: FileNode, path: Path, notes: Notes) -> Document | None:
    if node.text and as_keyword(node.text) == "damage_step":
        return {"damage_step": True}
    if node.text and as_keyword(node.text) == "battle":
        return {"battle": True}
    return _step_record(node, path, notes)


_sides = Record(dict.fromkeys(SIDES, sequence(MONSTER)), "{attacker: [{id: a1}], defender: [{id: d1}]}")


def _board(node: FileNode, path: Path, notes: Notes) -> Document:
    sides = _sides(node, path, notes) or {}
    return {side: sides.get(side, []) for side in SIDES}


_lp = Record(dict.fromkeys(SIDES, number(1, MAX_POINTS)), "{attacker: 8000, defender: 2400}")
VERDICT = Record(
    {
        "outcome": keyword(OUTCOMES),
        "cause": keyword(CAUSES),
        "options": word_list(_id),
        "target": _id,
        "windows": word_list(keyword(WINDOWS)),
        "can_attack_again": flag,
        "can_change_position": flag,
        "chooser": keyword(SIDES),
        "destroyed": word_list(_id),
    },
    "{outcome: replay}",
    shorthand="outcome",
)

SCENARIO: dict[str, Reader] = {
    "rules": RULES_NAME,
    "lp": _lp,
    "board": _board,
    "attack": _attack,
    "timeline": sequence(_step),
}
SCENARIO_RECORDS = (MONSTER, _intent, _link, _step_record, _sides, _attack, VERDICT, *_EFFECTS.values())
