"""Turns checked documents into the model, and questions back into documents."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any

from webapp.cards import CATALOGUE, Catalogue, with_standing_traits
from webapp.engine import (
    SIDES,
    Board,
    Rules,
    Scenario,
    Verdict,
    monster_data,
    read_monster,
    read_scenario,
    scenario_data,
)
from webapp.i18n import Localized
from webapp.quiz.model import DEFAULT_ALLOW, Goal, HandCard, Held, Question, QuizSet

from .problems import Document, Path


def rules_of(document: Document) -> Rules:
    rules: Rules = document.get("rules") or "wiki"
    return rules


def load_set(
    document: Document, set_id: str, questions: tuple[Question, ...], catalogue: Catalogue = CATALOGUE
) -> QuizSet:
    rules = rules_of(document)
    return QuizSet(
        id=set_id,
        title=localized(document["title"]) or Localized(),
        questions=questions,
        intro=localized(document.get("intro")),
        rules=rules,
        demo=load_scenario(document["demo"], rules, catalogue) if "demo" in document else None,
        lesson=document.get("lesson"),
    )


def load_question(question: Document, rules: Rules, catalogue: Catalogue = CATALOGUE) -> Question:
    """A question of a set with these rules and cards. It may name its own rules."""
    catalogue = catalogue_for(question, catalogue)
    return Question(
        id=question["id"],
        kind=question["kind"],
        scenario=load_scenario(question, rules, catalogue),
        prompt=localized(question.get("prompt")),
        hint=localized(question.get("hint")),
        explanation=localized(question.get("explanation")),
        source=question.get("source"),
        expect=load_goal(question.get("expect")),
        goal=load_goal(question.get("goal")),
        tray=tuple(read_monster(_completed(monster, catalogue)) for monster in question.get("tray", ())),
        moves=question.get("moves", 1),
        allow=tuple(question.get("allow", DEFAULT_ALLOW)),
        phase_moves=question.get("phase_moves", False),
        who_may_attack=question.get("who_may_attack", False),
        hand=tuple(HandCard(card["card"], card.get("when")) for card in question.get("hand", ())),
        catalogue=catalogue,
        labels=tuple(question.get("labels", ())),
        plain_moves=question.get("plain_moves", False),
        side=question.get("side", "defender"),
        cards=_load_cards(question, catalogue),
    )


def _load_cards(question: Document, catalogue: Catalogue) -> tuple[Held, ...]:
    cards = held_cards(question, lambda monster: _completed({"id": "new"} | monster, catalogue))
    return tuple(
        Held(side, held["card"], read_monster(held["brings"]) if "brings" in held else None)
        for side in SIDES
        for held in cards.get(side, ())
    )


def held_cards(question: Document, change: Callable[[Document], Document]) -> Document:
    """A copy of a puzzle's cards, with `change` applied to every monster that they bring."""
    return {
        side: [held | {"brings": change(held["brings"])} if "brings" in held else held for held in cards]
        for side, cards in question.get("cards", {}).items()
    }


def _cards_data(question: Question) -> Document:
    cards: Document = {}
    for held in question.cards:
        data: Document = {"card": held.card}
        if held.brings:
            data["brings"] = _as_written(monster_data(held.brings), question.catalogue)
            del data["brings"]["id"]
        cards.setdefault(held.by, []).append(data)
    return cards


def load_scenario(data: Document, rules: Rules, catalogue: Catalogue = CATALOGUE) -> Scenario:
    return read_scenario({"rules": data.get("rules") or rules, **completed_scenario(data, catalogue)})


def game_setup(question: Document, rules: Rules) -> tuple[Document, Catalogue]:
    """What `read_game` takes for a question of a draft, which may lack its attack or have an open chain."""
    stack = {"stack": question["stack"]} if "stack" in question else {}
    data = {"rules": question.get("rules") or rules, **completed_scenario(question, CATALOGUE), **stack}
    return data, catalogue_for(question, CATALOGUE)


def completed_scenario(data: Document, catalogue: Catalogue) -> Document:
    """The board, attack and timeline, with what the cards' names bring."""
    catalogue = catalogue_for(data, catalogue)
    completed = scenario_part(data, lambda monster: _completed(monster, catalogue))
    given = _traits_on_the_board(completed["board"], catalogue)
    for side, monsters in data["board"].items():
        for written, monster, traits in zip(monsters, completed["board"][side], given[side], strict=True):
            if "traits" not in written and traits != monster.get("traits", []):
                monster["traits"] = traits
    return completed


def catalogue_for(question: Document, catalogue: Catalogue) -> Catalogue:
    """The set's catalogue, without the names that are plain labels in this question."""
    return catalogue.without(question["labels"]) if question.get("labels") else catalogue


def read_as(question: Document, catalogue: Catalogue) -> Document:
    """A copy of the question that means today what it meant with an earlier catalogue."""
    labels = {name for _, name in names_in(question) if not catalogue.agrees_on(name, CATALOGUE)}
    copy = deepcopy(question)
    for _, monster in mappings_in(copy):
        # A monster that was known without its effects keeps its numbers.
        if monster.get("name") in labels and catalogue_for(question, catalogue).monster(monster["name"]):
            monster.update(catalogue.pinned(monster))
    return copy | {"labels": sorted(labels.union(question.get("labels", ())))} if labels else copy


def _completed(monster: Document, catalogue: Catalogue) -> Document:
    """The monster with what its name brings, except Type and frame, so that an answer fits every version."""
    printed = catalogue.pinned({"name": monster.get("name")})
    implied = [key for key in ("type", "frame") if monster.get(key) == printed.get(key)]
    return {key: value for key, value in catalogue.complete(monster).items() if key not in implied}


def _traits_on_the_board(sides: Document, catalogue: Catalogue) -> dict[str, list[list[str]]]:
    """The traits of each side's monsters once they have acted on each other."""
    board = Board(*(tuple(map(read_monster, sides.get(side, ()))) for side in SIDES))
    board = with_standing_traits(board, catalogue)
    return {side: [sorted(monster.traits) for monster in board.side(side)] for side in SIDES}


def load_goal(data: Document | None) -> Goal | None:
    if not data:
        return None
    keys: dict[str, Any] = {
        key: tuple(sorted(set(value))) if isinstance(value, list) else value for key, value in data.items()
    }
    return Goal(**keys)


def scenario_part(data: Document, change: Callable[[Document], Document]) -> Document:
    """A copy of the board, the timeline and any attack, with `change` applied to every monster."""

    def link(written: Document) -> Document:
        if "brings" in (intent := written.get("intent", {})):
            written = written | {"intent": intent | {"brings": change(intent["brings"])}}
        return written | {
            key: [effect(e) for e in written[key]] for key in ("cost", "effects") if key in written
        }

    def effect(written: Document) -> Document:
        return written | {"monster": change(written["monster"])} if written["do"] == "summon" else written

    return {
        "board": {
            side: [change(monster) for monster in monsters] for side, monsters in data["board"].items()
        },
        **{key: data[key] for key in ("lp", "attack") if key in data},
        "timeline": [
            step | {"chain": [link(written) for written in step["chain"]]} if "chain" in step else step
            for step in data.get("timeline", ())
        ],
    }


def mappings_in(data: object, path: Path = ()) -> Iterator[tuple[Path, Document]]:
    """Every mapping in any part of a document, with its place."""
    if isinstance(data, dict):
        yield path, data
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from mappings_in(value, (*path, key))


def names_in(data: object) -> Iterator[tuple[Path, str]]:
    """The name of every monster and every card, with its place."""
    for path, mapping in mappings_in(data):
        yield from (((*path, key), mapping[key]) for key in ("name", "card") if mapping.get(key))


def localized(text: str | dict[str, str] | None) -> Localized | None:
    """A text as a document has it: one for every language, or one by language."""
    if not text:
        return None
    return Localized(text, text) if isinstance(text, str) else Localized(text.get("en"), text.get("de"))


def question_document(question: Question) -> Document:
    """The reverse of `load_question`. It names the rule set, so that it means the same in any set."""
    catalogue = question.catalogue
    document: Document = {
        "id": question.id,
        "kind": question.kind,
        "prompt": _text_data(question.prompt),
        "rules": question.scenario.rules,
        **written_scenario(scenario_data(question.scenario), catalogue),
        "tray": [_as_written(monster_data(monster), catalogue) for monster in question.tray],
        "moves": question.moves if question.moves != 1 else None,
        "allow": list(question.allow) if question.allow != DEFAULT_ALLOW else None,
        "phase_moves": question.phase_moves,
        "goal": _goal_data(question.goal),
        "hand": [{"card": card.card} | ({"when": card.when} if card.when else {}) for card in question.hand],
        "who_may_attack": question.who_may_attack,
        "side": question.side if question.kind == "duel" else None,
        "cards": _cards_data(question),
        "expect": _goal_data(question.expect),
        "hint": _text_data(question.hint),
        "explanation": _text_data(question.explanation),
        "source": question.source,
        "labels": list(question.labels),
        "plain_moves": question.plain_moves,
    }
    return {key: value for key, value in document.items() if value}


def written_scenario(data: Document, catalogue: Catalogue = CATALOGUE) -> Document:
    """The reverse of `completed_scenario`: the board has `traits` only where they are not implied."""
    written = scenario_part(data, lambda monster: _as_written(monster, catalogue))
    board = [monster for side in written["board"].values() for monster in side]
    for monster in board:
        monster.pop("traits", None)
    implied = completed_scenario({"board": written["board"]}, catalogue)["board"]
    for side, monsters in written["board"].items():
        for monster, meant, plain in zip(monsters, data["board"][side], implied[side], strict=True):
            if set(meant.get("traits", ())) != set(plain.get("traits", ())):
                monster["traits"] = meant.get("traits", [])
    return written


def _as_written(monster: Document, catalogue: Catalogue) -> Document:
    """The monster without what its name brings anyway."""
    if "name" not in monster:
        return dict(monster)
    named = {"id": monster["id"], "name": monster["name"]}
    known = catalogue.pinned(named)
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
