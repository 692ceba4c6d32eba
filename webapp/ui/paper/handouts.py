"""A question of any kind as a still page, and its answer. Worksheets and Anki cards show the same."""

from collections.abc import Iterator
from itertools import islice, takewhile
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from webapp.game import Game
from webapp.i18n import Text, joined, msg
from webapp.quiz import kinds
from webapp.quiz.answers import AnswerField, Mark, Response
from webapp.quiz.model import Question, QuizSet
from webapp.quiz.moves import game_after, move_limit, response_of
from webapp.quiz.solver import reachable
from webapp.ui import diagram
from webapp.ui.board.menus import MOVE_NAMES
from webapp.ui.sources import credit_for
from webapp.wording import POSITION_NAMES, SIDE_NAMES, disagreements, rules_text, ruling_text

from .cards import about_cards

_PUZZLE_LINES = 8  # given in whole blocks, since the length of the solution would be a hint
_SPARE_LINES = 2
_TRIED, _OTHER_SOLUTIONS = 60, 6


class Posed(NamedTuple):
    """A question as a page asks it. It gives nothing away."""

    question: Question
    rules: Text
    task: Text
    board: Markup
    board_caption: Text | None
    footnotes: list[Text]
    story: list[diagram.Passage]
    given: list[tuple[Text, Text]]  # further facts, each with its label
    fields: tuple[AnswerField, ...]
    moves: int  # how many the learner may write down

    @property
    def story_lines(self) -> int:
        return sum(1 + len(passage.lines) for passage in self.story)


class Demo(NamedTuple):
    board: Markup
    board_caption: Text
    footnotes: list[Text]
    story: list[diagram.Passage]


class Solved(NamedTuple):
    """A question's key, with its reasons."""

    question: Question
    rules: Text
    label: Text
    key: Text
    also_right: list[str]
    ruling: Text | None  # a puzzle has many attacks, and its reasons tell of them all
    reasons: list[str]
    marks: list[Mark]  # of the boxes to tick, those with a reason of their own
    elsewhere: list[tuple[Text, Text]]
    source: str | None


def posed(question: Question, look: diagram.Look) -> Posed:
    """The question for a worksheet or the front of a card, with its board drawn in this look."""
    kind, ruling, names = kinds.kind_of(question), game_after(question).ruling, question.names
    # Moves start from the last board. To say what became of an attack, one reads on from the first.
    scene = diagram.scene_at(ruling.frames[-1 if kind.answered_by_moves else 0], names)
    scene = scene._replace(you=kinds.learners_side(question))
    caption = msg("The board now") if kind.answered_by_moves else msg("The board once the attack is declared")
    arrivals = [] if kind.answered_by_moves else diagram.newcomers(ruling, names)
    sideways = [names.of(each) for each in scene.board.monsters if each.position == "defense"]
    return Posed(
        question,
        rules_text(question.scenario.rules),
        kinds.task(question),
        diagram.board_svg(scene, look),
        caption if question.scenario.timeline else None,
        diagram.footnotes(scene),
        # The choices of a timing question count every chain.
        list(diagram.story(ruling, names, every_chain=question.kind == "timing")),
        [
            *([(POSITION_NAMES["defense"], joined(sideways, "; "))] if sideways else []),
            *([(msg("Arriving later"), joined(arrivals, "; "))] if arrivals else []),
            *_means(question),
            *about_cards(question, ruling),
        ],
        kind.fields(question),
        _lines_to_write_on(question),
    )


def solved(question: Question) -> Solved:
    """The question's answer for a key or the back of a card."""
    kind = kinds.kind_of(question)
    response = kind.right_response(question)
    grade = kind.grade(question, response)
    names = kind.names(question, grade.ruling)
    reasons = list(dict.fromkeys(map(str, grade.feedback)))
    fields = kind.fields(question)
    ticked = {field.name for field in fields if field.multiple}
    picked = (str(mark.why) for mark in grade.marks if len(fields) > 1 and mark.in_key and mark.why)
    return Solved(
        question,
        rules_text(question.scenario.rules),
        msg("One solution:") if kind.answered_by_moves else msg("Answer:"),
        kind.describe(question, response),
        _other_solutions(question, response),
        None if kind.has_opponent else ruling_text(grade.ruling, names),
        list(dict.fromkeys([*reasons, *picked])),
        [mark for mark in grade.marks if mark.field in ticked and mark.why],
        disagreements(grade.ruling, names),
        credit_for(question.source).label if question.source else None,
    )


def demo_of(quiz: QuizSet) -> Demo | None:
    """The board that the set's introduction speaks of, for a worksheet."""
    if quiz.demo is None:
        return None
    game = Game.of(quiz.demo)
    scene = diagram.scene_at(game.ruling.frames[0], game.names)
    story = diagram.story(diagram.undecided(game.ruling), game.names)
    return Demo(
        diagram.board_svg(scene, diagram.INK), msg("A board to try"), diagram.footnotes(scene), list(story)
    )


def _other_solutions(question: Question, key: Response) -> list[str]:
    """Some more ways to a `build` question's goal that are as short as the key, for whoever marks by hand."""
    kind, goal = kinds.kind_of(question), question.goal
    if goal is None:
        return []
    short = takewhile(lambda each: len(each.moves) <= len(key["moves"]), islice(reachable(question), _TRIED))
    right = (each.moves for each in short if not goal.unmet_keys(each.game.ruling.verdict))
    told = dict.fromkeys(str(kind.describe(question, each)) for each in (key, *map(response_of, right)))
    return list(told)[1 : 1 + _OTHER_SOLUTIONS]


def _lines_to_write_on(question: Question) -> int:
    kind = kinds.kind_of(question)
    if kind.has_opponent:
        needed = len(kind.right_response(question)["moves"]) + _SPARE_LINES
        return _PUZZLE_LINES * ceil(needed / _PUZZLE_LINES)
    return move_limit(question) if kind.answered_by_moves else 0


def _means(question: Question) -> Iterator[tuple[Text, Text]]:
    """What a learner who answers by moves has to work with."""
    kind, names = kinds.kind_of(question), question.names
    if not kind.answered_by_moves:
        return
    if kind.has_opponent:
        yield msg("You are"), SIDE_NAMES[question.side]
    yield from kind.givens(question)
    if question.tray:
        yield msg("Tray"), joined([diagram.described(monster, names) for monster in question.tray], "; ")
    if "allow" in kind.own_keys:
        yield msg("Allowed moves"), joined([MOVE_NAMES[name] for name in question.allow], ", ")
