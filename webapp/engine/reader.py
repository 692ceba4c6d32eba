"""Reads JSON text and plain data into scenarios, refusing anything else with its place."""

import json
from collections.abc import Callable
from typing import Any, NoReturn

from . import effects as fx
from .board import EXTRA_ZONES, FRAMES, MONSTER_KEYS, POSITIONS, SIDES, TRAITS, ZONES, Board, Monster, Trait
from .errors import MalformedScenario
from .fields import Data, flag, items, label, mapping, number, part, shown, text, word
from .phase import STARTING_LP, LifePoints
from .rulesets import RULES
from .scenario import (
    MAX_BYTES,
    MAX_DEPTH,
    MAX_FACE_UP,
    MAX_LEVEL,
    MAX_LINK_RATING,
    MAX_LINKS,
    MAX_MATERIALS,
    MAX_POINTS,
    MAX_STEPS,
    WINDOWS,
    Attack,
    Chain,
    Choose,
    DamageStep,
    Fight,
    Intent,
    Link,
    Scenario,
    Step,
)

_PASSED_OVER = ("id", "expect", "note", "source", "era")
_SCENARIO_KEYS = frozenset({"rules", "board", "attack", "timeline", "lp", "face_up", *_PASSED_OVER})
_BOARD_KEYS = frozenset(SIDES)
_ATTACK_KEYS = frozenset({"by", "target"})
_MONSTER_KEYS = frozenset(MONSTER_KEYS)
_STEP_KEYS = frozenset({"chain", "choose", "damage_step", "battle", "attack"})
_LINK_KEYS = frozenset({"by", "effects", "cost", "card", "negated", "when", "intent", "described"})
_INTENT_KEYS = frozenset({"mode", "targets", "brings"})


def decode(source: str | bytes) -> Any:
    """JSON text as plain data, within the size limit of a scenario."""
    raw = source.encode(errors="surrogatepass") if isinstance(source, str) else source
    if len(raw) > MAX_BYTES:
        raise MalformedScenario("too_large", limit=MAX_BYTES // 1024)
    try:
        return _DECODER.decode(raw.decode().removeprefix("\ufeff"))
    except UnicodeDecodeError as error:
        raise MalformedScenario("not_utf8", position=error.start + 1) from None
    except json.JSONDecodeError as error:
        cut_short = error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated")
        raise MalformedScenario(
            "json_cut_short" if cut_short else "not_json", position=error.pos + 1
        ) from None
    except RecursionError:
        raise MalformedScenario("too_deep", limit=MAX_DEPTH) from None
    except ValueError:
        raise MalformedScenario("bad_number") from None


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)


def _finite(digits: str) -> float:
    value = float(digits)
    return value if value - value == 0 else _refuse_constant(digits)


_DECODER = json.JSONDecoder(parse_constant=_refuse_constant, parse_float=_finite)


def read_scenario(value: object) -> Scenario:
    """A scenario from plain data. Raises `MalformedScenario`; legality is for `judge` to decide."""
    try:
        data = mapping(value, _SCENARIO_KEYS)
        timeline = items(data, "timeline", read_step)
        if len(timeline) > MAX_STEPS:
            raise MalformedScenario("too_many_steps", ("timeline",), limit=MAX_STEPS)
        board, attack = part(data, "board", read_board), part(data, "attack", _attack)
        lp = STARTING_LP if data.get("lp") is None else part(data, "lp", _life_points)
        face_up = items(data, "face_up", read_link) if "face_up" in data else ()
        if len(face_up) > MAX_FACE_UP:
            raise MalformedScenario("too_many_face_up", ("face_up",), limit=MAX_FACE_UP)
        scenario = Scenario(board, attack, timeline, word(data, "rules", RULES, "wiki"), lp, face_up)
    except MalformedScenario:
        _check_depth(value, 1)
        raise
    # What was read has a fixed depth, so only the rest can be too deep.
    for key in data.keys() & _PASSED_OVER:
        _check_depth(data[key], 2)
    return scenario


def _check_depth(value: object, level: int) -> None:
    if isinstance(value, dict | list):
        if level > MAX_DEPTH:
            raise MalformedScenario("too_deep", limit=MAX_DEPTH) from None
        for inner in value.values() if isinstance(value, dict) else value:
            if type(inner) is not str:
                _check_depth(inner, level + 1)


def _life_points(value: object) -> LifePoints:
    data = mapping(value, _BOARD_KEYS)
    return LifePoints(*(number(data, side, 1, MAX_POINTS) or STARTING_LP.of(side) for side in SIDES))


def read_board(value: object) -> Board:
    data = mapping(value, _BOARD_KEYS)
    return Board(items(data, "attacker", read_monster), items(data, "defender", read_monster))


def read_monster(value: object) -> Monster:
    data = mapping(value, _MONSTER_KEYS)
    monster_id = text(data, "id")
    if monster_id in ("direct", "cancel"):
        raise MalformedScenario("reserved_id", ("id",), value=monster_id)
    if len(data) == 1:
        return Monster(monster_id)
    link_rating = number(data, "link_rating", 1, MAX_LINK_RATING)
    return Monster(
        monster_id,
        label(data, "name"),
        number(data, "atk", 0, MAX_POINTS),
        None if link_rating else number(data, "def", 0, MAX_POINTS),
        number(data, "level", 0, MAX_LEVEL),
        label(data, "attribute"),
        _zone(data),
        word(data, "position", POSITIONS, "attack"),
        frozenset(items(data, "traits", _trait)),
        label(data, "type"),
        None if data.get("frame") is None else word(data, "frame", FRAMES),
        number(data, "attack_cost", 0, MAX_POINTS),
        link_rating,
        number(data, "materials", 0, MAX_MATERIALS),
    )


def _zone(data: Data) -> int | None:
    return number(data, "zone", ZONES[0], EXTRA_ZONES[-1])


def _trait(value: Any) -> Trait:
    if value not in TRAITS:
        raise MalformedScenario("unknown_word", value=shown(value), known=TRAITS)
    return TRAITS[TRAITS.index(value)]


def _attack(value: object) -> Attack:
    data = mapping(value, _ATTACK_KEYS)
    return Attack(text(data, "by"), text(data, "target"))


def read_step(value: object) -> Step:
    data = mapping(value, _STEP_KEYS)
    if len(data) != 1:
        raise MalformedScenario("one_key_a_step")
    if "choose" in data:
        return Choose(text(data, "choose"))
    if "attack" in data:
        return part(data, "attack", _attack)
    if "chain" not in data:
        ((key, stated),) = data.items()
        if stated is not True:
            raise MalformedScenario("expected_true", (key,), value=shown(stated))
        return Fight() if key == "battle" else DamageStep()
    links = items(data, "chain", read_link)
    if len(links) > MAX_LINKS:
        raise MalformedScenario("too_many_links", ("chain",), limit=MAX_LINKS)
    return Chain(links)


def read_link(value: object) -> Link:
    data = mapping(value, _LINK_KEYS)
    return Link(
        word(data, "by", SIDES),
        items(data, "effects", read_effect),
        items(data, "cost", read_effect) if "cost" in data else (),
        label(data, "card") if "card" in data else None,
        "negated" in data and flag(data, "negated"),
        None if data.get("when") is None else word(data, "when", WINDOWS),
        None if data.get("intent") is None else part(data, "intent", read_intent),
        label(data, "described") if "described" in data else None,
    )


def read_intent(value: object) -> Intent:
    data = mapping(value, _INTENT_KEYS)
    brings = None if data.get("brings") is None else part(data, "brings", read_monster)
    return Intent(label(data, "mode"), items(data, "targets", _monster_id), brings)


def _monster_id(value: object) -> str:
    try:
        return text({"id": value}, "id")
    except MalformedScenario as error:
        error.path = ()
        raise


def read_effect(value: object) -> fx.Effect:
    if not isinstance(value, dict):
        raise MalformedScenario("expected_mapping", value=shown(value))
    keys, read = _EFFECTS[word(value, "do", _EFFECTS)]
    return read(mapping(value, keys))


def _pair(value: object) -> tuple[str, str]:
    if not isinstance(value, list) or len(value) != 2 or not all(isinstance(v, str) for v in value):
        raise MalformedScenario("expected_pair")
    return _monster_id(value[0]), _monster_id(value[1])


def _lp_change(data: Data) -> fx.ChangeLp:
    side, change = word(data, "side", SIDES), number(data, "change", -MAX_POINTS, MAX_POINTS)
    if change is None:
        raise MalformedScenario("missing_key", key="change")
    return fx.ChangeLp(side, change)


def _no_battle_damage(data: Data) -> fx.NoBattleDamage:
    is_for_the_turn = data.get("lasts") is None or word(data, "lasts", ("turn", "battle")) == "turn"
    return fx.NoBattleDamage(word(data, "side", SIDES), None if is_for_the_turn else "battle")


def _keys(*names: str) -> frozenset[str]:
    return frozenset({"do", *names})


_EFFECTS: dict[str, tuple[frozenset[str], Callable[[Data], fx.Effect]]] = {
    "summon": (
        _keys("side", "monster"),
        lambda d: fx.Summon(word(d, "side", SIDES), part(d, "monster", read_monster)),
    ),
    "leave": (
        _keys("monster", "to"),
        lambda d: fx.Leave(text(d, "monster"), word(d, "to", fx.ALL_DESTINATIONS, "graveyard")),
    ),
    "control": (_keys("monster"), lambda d: fx.Control(text(d, "monster"))),
    "swap": (_keys("monsters"), lambda d: fx.Swap(part(d, "monsters", _pair))),
    "position": (_keys("monster", "to"), lambda d: fx.Turn(text(d, "monster"), word(d, "to", POSITIONS))),
    "stats": (
        _keys("monster", "atk", "def", "attack_cost"),
        lambda d: fx.Stats(
            text(d, "monster"), *(number(d, key, 0, MAX_POINTS) for key in ("atk", "def", "attack_cost"))
        ),
    ),
    "move": (_keys("monster", "zone"), lambda d: fx.Move(text(d, "monster"), _zone(d))),
    "grant": (_keys("monster", "trait"), lambda d: fx.Grant(text(d, "monster"), word(d, "trait", TRAITS))),
    "revoke": (_keys("monster", "trait"), lambda d: fx.Revoke(text(d, "monster"), word(d, "trait", TRAITS))),
    "redirect": (_keys("monster"), lambda d: fx.Redirect(text(d, "monster"))),
    "negate_attack": (_keys(), lambda _: fx.NegateAttack()),
    "end_battle_phase": (_keys(), lambda _: fx.EndBattlePhase()),
    "force_battle": (_keys("monster"), lambda d: fx.ForceBattle(text(d, "monster"))),
    "no_battle_damage": (_keys("side", "lasts"), _no_battle_damage),
    "lp": (_keys("side", "change"), _lp_change),
}
