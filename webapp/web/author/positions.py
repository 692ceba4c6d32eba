"""Between a question in a draft and the sandbox's position. What did not change stays as written."""

import json

from webapp.cards import complete
from webapp.engine import Attack, Rules, ScenarioError, judge
from webapp.quiz.files import question_document
from webapp.quiz.files.documents import load_scenario, rules_of
from webapp.quiz.files.problems import Document
from webapp.quiz.model import Question

from ..sandbox.position import Position, read_position
from . import drafts

_STAND_IN = Attack("-", "-")
_DEFAULTS = {"position": "attack", "traits": []}


def position_of(question: Document, rules: Rules) -> Position:
    """`rules` are the set's."""
    scenario = load_scenario({"attack": _STAND_IN._asdict()} | question, rules)
    position = Position.of(scenario._replace(board=scenario.board.placed()))
    if "attack" not in question:
        return position._replace(attack=None)
    if "stack" in question:
        return read_position(position.to_fields() | {"stack": json.dumps(question["stack"])})
    return position


def question_at(position: Position, rules: Rules) -> Document:
    """A new question, of a kind that fits the position."""
    cancelled = judge(position.scenario).outcome == "cancelled"
    blank: Document = {"kind": "aftermath" if cancelled else "predict", "board": {}}
    return with_position(blank, position, rules)


def with_position(question: Document, position: Position, rules: Rules) -> Document:
    old = position_of(question, rules)
    new = question_document(Question("", "predict", position.scenario))
    written = dict(question)
    if position.board.placed() != old.board:
        before = {monster["id"]: monster for side in question["board"].values() for monster in side}
        written["board"] = {
            side: [_in_own_words(monster, before.get(monster["id"], {})) for monster in monsters]
            for side, monsters in new["board"].items()
        }
    shelved = question.get("shelved", {})
    spelling = dict(zip(old.timeline, question.get("timeline", ()), strict=True))
    written["timeline"] = [
        spelling.get(step, data)
        for step, data in zip(position.timeline, new.get("timeline", ()), strict=True)
    ]
    written["attack"] = position.attack and new["attack"]
    written["stack"] = json.loads(position.to_fields()["stack"] or "null")
    if position.rules != old.rules:
        written["rules"] = None if position.rules == rules else position.rules
    if position.attack is None and old.attack is not None and (old.timeline or not shelved.get("timeline")):
        written["shelved"] = {"attack": question["attack"], "timeline": question.get("timeline", [])}
    elif position.timeline:
        written["shelved"] = None
    # An empty `stack` is an open chain without links, and an empty `allow` allows nothing.
    return {
        key: value for key, value in written.items() if value is not None and (value or key != "timeline")
    }


def _in_own_words(monster: Document, before: Document) -> Document:
    """With the keys that the author spelt out, although the card's name or a default says the same."""
    meant = _DEFAULTS | complete(monster)
    return monster | {key: value for key, value in before.items() if meant.get(key) == value}


def with_set_rules(draft: Document, rules: Rules) -> Document:
    """Whatever cannot be played under the new rule set keeps the old one, as its own."""
    old = rules_of(draft)
    if rules == old:
        return draft

    def kept(scenario: Document) -> Document:
        return scenario if _playable(scenario, rules) else {"rules": old} | scenario

    binned = drafts.records(draft, "bin")
    draft = drafts.with_records(
        draft, "bin", {key: entry | {"question": kept(entry["question"])} for key, entry in binned.items()}
    )
    demo = {"demo": kept(draft["demo"])} if "demo" in draft else {}
    return draft | demo | {"rules": rules, "questions": [kept(question) for question in draft["questions"]]}


def _playable(scenario: Document, rules: Rules) -> bool:
    if "attack" not in scenario:
        return True
    try:
        judge(load_scenario(scenario, rules))
    except ScenarioError:
        return False
    return not scenario.get("stack")
