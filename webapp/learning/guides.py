"""Guided moves, with a line each: the start page's board, and the opening of every lesson.

They are read from `quizzes/guides/`. A guide lies beside its set, so changing it makes no new version.
Nothing is stored: the page holds the moves taken so far.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple

import yaml

from webapp.cards import CATALOGUE
from webapp.engine import (
    Choose,
    DamageStep,
    Fight,
    Intent,
    Monster,
    Outcome,
    Summon,
    Verdict,
    read_effect,
    read_monster,
    read_scenario,
)
from webapp.game import Activate, ByHand, Declare, Game, GameMove, OpenChain, ResolveChain
from webapp.i18n import Language, Localized, Text, current_language, msg
from webapp.paths import QUIZZES
from webapp.quiz.bundled import bundled_sets, lessons
from webapp.quiz.model import QuizSet
from webapp.refusals import Refused
from webapp.wording import options_in_order

START = "start"
_ANY_OPTION = Choose("any")
_FOLDER = QUIZZES / "guides"
_PLAIN_MOVES: Mapping[str, GameMove] = {
    "open_chain": OpenChain(),
    "resolve_chain": ResolveChain(),
    "damage_step": DamageStep(),
    "battle": Fight(),
}


@dataclass(frozen=True, slots=True)
class GuidedStep:
    """One line of a guide, with the move that it asks for."""

    line: Localized
    move: GameMove | None  # None for the closing line
    button: Localized | None  # for a move that is neither a drag nor an option
    too_late: tuple[str, ...]  # cards shown greyed out
    outcome: Outcome | None  # what the lines say of the move; the tests hold the engine to it


@dataclass(frozen=True, slots=True)
class Guide:
    name: str
    emblem: str | None
    game: Game
    steps: tuple[GuidedStep, ...]


@dataclass(frozen=True)
class Walk:
    """How far someone has come in a guide."""

    guide: Guide
    game: Game
    taken: str = ""  # a digit a step: which of its `moves` was played

    @classmethod
    def of(cls, guide: Guide, taken: str = "") -> "Walk":
        """Plays as much of `taken` as makes sense, so that an outdated address still opens."""
        walk = cls(guide, guide.game)
        for digit in taken:
            move = {str(index): move for index, move in enumerate(walk.moves)}.get(digit)
            if move is None:
                break
            walk = walk.play(move)
        return walk

    @property
    def step(self) -> GuidedStep:
        return self.guide.steps[len(self.taken)]

    @cached_property
    def moves(self) -> list[GameMove]:
        """The moves that do what the line asks."""
        move = self.step.move
        if move == _ANY_OPTION:
            return [Choose(option) for option in options_in_order(self.game.ruling.state)]
        if isinstance(move, ByHand) and isinstance(move.effect, Summon):
            side, monster = move.effect.side, move.effect.monster
            zones = (None, *self.game.board.free_zones(side))
            return [ByHand(Summon(side, monster._replace(zone=zone))) for zone in zones]
        return [move] if move else []

    @property
    def verdict(self) -> Verdict | None:
        """The verdict, once a move has had its effect."""
        return self.game.ruling.verdict if self.taken and self.game.chain is None else None

    def play(self, move: GameMove | None) -> "Walk":
        """Goes one step on. Raises `Refused` unless the move does what the line asks."""
        if move is None or move not in self.moves:
            raise Refused(msg("Not that move. {line}", line=self.step.line))
        return Walk(self.guide, self.game.play(move), f"{self.taken}{self.moves.index(move)}")


def _read_yaml(name: str) -> Any:
    return yaml.safe_load((_FOLDER / f"{name}.yaml").read_bytes())


def guides() -> Mapping[str, Guide]:
    """The start page's guide, and then those of the lessons in the order of the course."""
    return {name: guide for name in (START, *bundled_sets()) if (guide := _guide(name))}


def guide_to(quiz: QuizSet) -> Guide | None:
    """The guide that opens a lesson. A teacher's set has none."""
    return _guide(quiz.id) if quiz.id in bundled_sets() else None


class Term(NamedTuple):
    name: Localized
    meaning: Localized
    pattern: str | None

    def is_in(self, text: str) -> bool:
        return bool(re.search(self.pattern or re.escape(str(self.name)), text, re.IGNORECASE))


@cache
def glossary() -> tuple[Term, ...]:
    """The game's words, each explained before the course first relies on it."""
    return tuple(
        Term(Localized(**each["name"]), Localized(**each["meaning"]), each.get("pattern"))
        for each in _read_yaml("terms")
    )


def terms_in(step: GuidedStep) -> tuple[list[Term], list[Term]]:
    """The terms to explain under a line, and those in it that an earlier line of the course has explained."""
    new = _new_terms(current_language.get()).get(step.line)
    if new is None:
        return [], []
    return list(new), [term for term in glossary() if term not in new and term.is_in(str(step.line))]


@cache
def _new_terms(language: Language) -> Mapping[Localized, tuple[Term, ...]]:
    """By the lines of the course. A guide's closing line also takes the terms of its lesson's questions."""
    unexplained, by_line = list(glossary()), {}
    for lesson in lessons():
        guide = guide_to(lesson)
        for step in guide.steps if guide else ():
            texts = [step.line, *(() if step.move else _texts_of_questions(lesson))]
            said = " ".join(text.render(language) for text in texts)
            by_line[step.line] = tuple(term for term in unexplained if term.is_in(said))
            unexplained = [term for term in unexplained if term not in by_line[step.line]]
    return by_line


def _texts_of_questions(lesson: QuizSet) -> Iterator[Text]:
    for question in lesson.questions:
        yield from filter(None, (question.prompt, question.hint, question.explanation))


@cache
def _guide(name: str) -> Guide | None:
    if not (_FOLDER / f"{name}.yaml").is_file():
        return None
    data = _read_yaml(name)
    game = _declared(**data["board"])
    for move in data.get("before", ()):
        game = game.play(_move(move))
    return Guide(name, data.get("emblem"), game, tuple(map(_step, data["steps"])))


def _declared(attacker: list[str], defender: list[str], target: str = "", rules: str = "wiki") -> Game:
    """The first monster of one side attacks the first of the other. A monster's id is its name."""
    board = {"attacker": list(map(_printed, attacker)), "defender": list(map(_printed, defender))}
    attack = {"by": attacker[0], "target": target or defender[0]}
    return Game.of(read_scenario({"rules": rules, "board": board, "attack": attack}))


def _step(data: dict[str, Any]) -> GuidedStep:
    return GuidedStep(
        Localized(data["en"], data["de"]),
        _move(data["move"]) if "move" in data else None,
        Localized(**data["button"]) if "button" in data else None,
        tuple(data.get("too_late", ())),
        data.get("outcome"),
    )


def _move(data: Any) -> GameMove:
    match data:
        case {"summon": name}:
            return ByHand(Summon(data.get("side", "defender"), _monster(name)))
        case {"effect": effect}:
            return ByHand(read_effect(effect))
        case {"activate": card}:
            targets = (data["target"],) if "target" in data else ()
            brings = _monster(data["brings"])._replace(id="new") if "brings" in data else None
            return Activate("defender", card, Intent(targets=targets, brings=brings))
        case {"choose": option}:
            return Choose(option)
        case {"attack": by, "target": target}:
            return Declare(by, target)
    return _PLAIN_MOVES[data]


def _printed(name: str) -> dict[str, Any]:
    return CATALOGUE.complete({"id": name, "name": name})


def _monster(name: str) -> Monster:
    return read_monster(_printed(name))
