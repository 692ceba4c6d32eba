"""Between checked documents and the model."""

from collections.abc import Callable
from typing import Any

from webapp.cards import complete
from webapp.engine import Rules, Scenario, Verdict, monster_data, read_monster, read_scenario, scenario_data
from webapp.i18n import Localized
from webapp.quiz.model import DEFAULT_ALLOW, Goal, HandCard, Question, QuizSet

from .problems import Document


def load(document: Document, set_id: str) -> QuizSet:
    """The set that a checked document describes."""
    questions = tuple(load_question(question, rules_of(document)) for question in document["questions"])
    return with_questions(document, set_id, questions)


def rules_of(document: Document) -> Rules:
    rules: Rules = document.get("rules") or "wiki"
    return rules


def with_questions(document: Document, set_id: str, questions: tuple[Question, ...]) -> QuizSet:
    rules = rules_of(document)
    return QuizSet(
        id=set_id,
        title=_localized(document["title"]) or Localized(),
        questions=questions,
        intro=_localized(document.get("intro")),
        rules=rules,
        demo=load_scenario(document["demo"], rules) if "demo" in document else None,
        lesson=document.get("lesson"),
    )


def load_question(question: Document, rules: Rules) -> Question:
    """`rules` are the set's; the question may name its own."""
    return Question(
        id=question["id"],
        kind=question["kind"],
        scenario=load_scenario(question, rules),
        prompt=_localized(question.get("prompt")),
        hint=_localized(question.get("hint")),
        explanation=_localized(question.get("explanation")),
        source=question.get("source"),
        expect=load_goal(question.get("expect")),
        goal=load_goal(question.get("goal")),
        tray=tuple(read_monster(complete(monster)) for monster in question.get("tray", ())),
        moves=question.get("moves", 1),
        allow=tuple(question.get("allow", DEFAULT_ALLOW)),
        hand=tuple(HandCard(card["card"], card.get("when")) for card in question.get("hand", ())),
    )


def load_scenario(data: Document, rules: Rules) -> Scenario:
    return read_scenario({"rules": data.get("rules") or rules, **scenario_part(data, complete)})


def load_goal(data: Document | None) -> Goal | None:
    if not data:
        return None
    keys: dict[str, Any] = {
        key: tuple(sorted(set(value))) if isinstance(value, list) else value for key, value in data.items()
    }
    return Goal(**keys)


def scenario_part(data: Document, change: Callable[[Document], Document]) -> Document:
    """A copy of the board, attack and timeline, with `change` applied to every monster."""

    def link(written: Document) -> Document:
        return written | {
            key: [effect(e) for e in written[key]] for key in ("cost", "effects") if key in written
        }

    def effect(written: Document) -> Document:
        return written | {"monster": change(written["monster"])} if written["do"] == "summon" else written

    return {
        "board": {
            side: [change(monster) for monster in monsters] for side, monsters in data["board"].items()
        },
        "attack": data["attack"],
        "timeline": [
            step | {"chain": [link(written) for written in step["chain"]]} if "chain" in step else step
            for step in data.get("timeline", ())
        ],
    }


def _localized(text: str | dict[str, str] | None) -> Localized | None:
    if not text:
        return None
    return Localized(text, text) if isinstance(text, str) else Localized(text.get("en"), text.get("de"))


def question_document(question: Question) -> Document:
    """The reverse of `load_question`. It names the rule set, so that it means the same in any set."""
    document: Document = {
        "id": question.id,
        "kind": question.kind,
        "prompt": _text_data(question.prompt),
        "rules": question.scenario.rules,
        **scenario_part(scenario_data(question.scenario), _as_written),
        "tray": [_as_written(monster_data(monster)) for monster in question.tray],
        "moves": question.moves if question.moves != 1 else None,
        "allow": list(question.allow) if question.allow != DEFAULT_ALLOW else None,
        "goal": _goal_data(question.goal),
        "hand": [{"card": card.card} | ({"when": card.when} if card.when else {}) for card in question.hand],
        "expect": _goal_data(question.expect),
        "hint": _text_data(question.hint),
        "explanation": _text_data(question.explanation),
        "source": question.source,
    }
    return {key: value for key, value in document.items() if value}


def _as_written(monster: Document) -> Document:
    """Without what the card's name brings anyway."""
    if "name" not in monster:
        return monster
    named = {"id": monster["id"], "name": monster["name"]}
    known = complete(named)
    if known.get("traits"):
        monster = {**monster, "traits": monster.get("traits", [])}
    return named | {key: value for key, value in monster.items() if known.get(key) != value}


def _text_data(text: Localized | None) -> str | dict[str, str] | None:
    if text is None:
        return None
    if text.en == text.de:
        return text.en
    return {language: getattr(text, language) for language in sorted(text.languages)}


def _goal_data(goal: Goal | None) -> Document | None:
    if goal is None:
        return None
    return Verdict(*(getattr(goal, key) for key in Verdict._fields)).to_data()
