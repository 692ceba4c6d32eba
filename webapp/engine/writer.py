"""Scenarios as plain data, the reverse of `reader`. Defaults are left out to keep links short."""

from dataclasses import fields

from .board import MONSTER_KEYS, SIDES, Board, Monster
from .effects import Effect
from .fields import Data
from .phase import STARTING_LP
from .scenario import Attack, Chain, Choose, Fight, Intent, Link, Scenario, Step


def scenario_data(scenario: Scenario) -> Data:
    data: Data = {
        "rules": scenario.rules,
        "board": board_data(scenario.board),
        "attack": scenario.attack._asdict(),
    }
    if scenario.lp != STARTING_LP:
        data["lp"] = scenario.lp._asdict()
    if scenario.face_up:
        data["face_up"] = [link_data(link) for link in scenario.face_up]
    if scenario.timeline:
        data["timeline"] = [step_data(step) for step in scenario.timeline]
    return data


def board_data(board: Board) -> Data:
    return {side: [monster_data(monster) for monster in board.side(side)] for side in SIDES}


def monster_data(monster: Monster) -> Data:
    data: Data = {key: value for key, value in zip(MONSTER_KEYS, monster, strict=True) if value is not None}
    if monster.position == "attack":
        del data["position"]
    if monster.traits:
        data["traits"] = sorted(monster.traits)
    else:
        del data["traits"]
    return data


def step_data(step: Step) -> Data:
    if isinstance(step, Chain):
        return {"chain": [link_data(link) for link in step.links]}
    if isinstance(step, Attack):
        return {"attack": step._asdict()}
    if isinstance(step, Fight):
        return {"battle": True}
    return {"choose": step.option} if isinstance(step, Choose) else {"damage_step": True}


def link_data(link: Link) -> Data:
    data: Data = {
        "by": link.by,
        "card": link.card,
        "described": link.described,
        "when": link.when,
        "negated": link.negated,
        "cost": [effect_data(effect) for effect in link.cost],
        "effects": [effect_data(effect) for effect in link.effects],
    }
    data = {key: value for key, value in data.items() if value}
    return data if link.intent is None else data | {"intent": intent_data(link.intent)}


def intent_data(intent: Intent) -> Data:
    brings = intent.brings and monster_data(intent.brings)
    data: Data = {"mode": intent.mode, "targets": list(intent.targets), "brings": brings}
    return {key: value for key, value in data.items() if value}


def effect_data(effect: Effect) -> Data:
    data: Data = {"do": effect.do}
    for field in fields(effect):
        value = getattr(effect, field.name)
        if isinstance(value, Monster):
            value = monster_data(value)
        elif isinstance(value, tuple):
            value = list(value)
        if value is not None:
            data[field.name.rstrip("_")] = value
    return data
