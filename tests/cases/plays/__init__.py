"""The plays that were recorded from the simulator, and how an answer of `play` is compared with them."""

import json
from collections import defaultdict
from pathlib import Path

from webapp.cardlist.known import KnownCards
from webapp.commands.play import played
from webapp.engine import SIDES, ScenarioError

PATH = Path(__file__).with_name("plays.jsonl")
PLAYS = [json.loads(line) for line in PATH.read_text(encoding="utf-8").splitlines()]
UNBUNDLED = [json.loads(line) for line in PATH.with_name("unbundled.jsonl").read_text("utf-8").splitlines()]
BY_CAUSE = defaultdict(list)  # the smallest case first
for _case in sorted(PLAYS, key=lambda case: len(json.dumps([case["board"], case["timeline"]]))):
    BY_CAUSE[_case.get("note", "plain")].append(_case)

_BUNDLED = KnownCards()


def answer_to(case, cards=_BUNDLED):
    try:
        return played(case, cards)
    except ScenarioError as error:
        return {"error": f"{error} {getattr(error, 'message', '')}"}


def as_expected(answer):
    """An answer of `play` in the form of a case's `expect`."""
    if "error" in answer:
        return {"error": True}
    monsters = answer["monsters"]
    found = {"outcome": answer["outcome"], "lp": answer["phase"]["lp"]}
    if "options" in answer:
        names = {monster["id"]: monster["name"] for monster in monsters}
        found["options"] = sorted(names.get(option, option) for option in answer["options"])
    rows = {side: [_row(monster) for monster in monsters if monster["side"] == side] for side in SIDES}
    return found | {"field": {side: sorted(rows[side], key=_order) for side in SIDES}}


def report(case, answer):
    scenario = {key: case[key] for key in ("lp", "board", "attack", "timeline") if key in case}
    found = answer if "error" in answer else as_expected(answer)
    return f"{case['id']} {json.dumps(scenario)}\n  expected {case['expect']}\n  found    {found}"


def _row(monster):
    return [monster["name"], monster["position"], None if monster["position"] == "set" else monster["atk"]]


def _order(row):
    name, position, atk = row
    return name, position, -1 if atk is None else atk
