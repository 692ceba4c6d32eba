"""Between a question in a draft and its game. What did not change stays as written."""

from webapp.cards import CATALOGUE
from webapp.engine import Rules, Scenario, ScenarioError
from webapp.game import Game, game_data, read_game
from webapp.quiz.files import game_setup, written_scenario
from webapp.quiz.files.documents import load_scenario, rules_of
from webapp.quiz.files.problems import Document

from . import drafts

_DEFAULTS = {"position": "attack", "traits": []}


def game_of(question: Document, rules: Rules) -> Game:
    """`rules` are the set's."""
    return read_game(*game_setup(question, rules))


def shelved_scenario(question: Document) -> Scenario | None:
    """The attack and the steps that were set aside while the board is rearranged. It has no board."""
    return load_scenario({"board": {}} | question["shelved"], "wiki") if "shelved" in question else None


def question_at(game: Game, rules: Rules) -> Document:
    """A new question, of a kind that fits the game."""
    blank: Document = {"kind": "predict", "board": {}}
    if game.ruling.verdict.outcome == "cancelled":
        blank["kind"] = "aftermath"
    elif is_fought(game):
        blank |= {"kind": "aftermath", "who_may_attack": True}
    return with_game(blank, game, rules)


def is_fought(game: Game) -> bool:
    """Then nothing is left to predict, and only “who may still attack” can be asked about what follows."""
    return game.declared and any(frame.kind == "battle" for frame in game.ruling.latest_attack)


def with_game(question: Document, game: Game, rules: Rules) -> Document:
    old = game_of(question, rules)
    data = game_data(game)
    new = written_scenario(data)
    written = dict(question)
    if game.setup != old.setup:
        before = {monster["id"]: monster for side in question["board"].values() for monster in side}
        written["board"] = {
            side: [
                monster | _spelt_out(before.get(monster["id"], {}), whole)
                for monster, whole in zip(monsters, data["board"][side], strict=True)
            ]
            for side, monsters in new["board"].items()
        }
    shelved = question.get("shelved", {})
    spelling = dict(zip(old.timeline, question.get("timeline", ()), strict=True))
    written["timeline"] = [
        spelling.get(step, data) for step, data in zip(game.timeline, new.get("timeline", ()), strict=True)
    ]
    written["attack"] = new.get("attack")
    if game.lp != old.lp:
        written["lp"] = new.get("lp")
    written["stack"] = data.get("stack")
    if game.rules != old.rules:
        written["rules"] = None if game.rules == rules else game.rules
    if game.attack is None and old.attack is not None and (old.timeline or not shelved.get("timeline")):
        written["shelved"] = {"attack": question["attack"], "timeline": question.get("timeline", [])}
    elif game.timeline:
        written["shelved"] = None
    # An empty `stack` is an open chain without links, and an empty `allow` allows nothing.
    return {
        key: value for key, value in written.items() if value is not None and (value or key != "timeline")
    }


def _spelt_out(before: Document, monster: Document) -> Document:
    """The keys that the author wrote and that still hold, even if the name or a default says the same."""
    meant = CATALOGUE.pinned(_DEFAULTS | monster)
    return {key: value for key, value in before.items() if meant.get(key) == value}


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
    try:
        return not game_of(scenario, rules).chain_fault
    except ScenarioError:
        return False
