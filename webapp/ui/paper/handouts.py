"""A question of any kind as a still page, and its answer. Worksheets and Anki cards show the same."""

from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from webapp.cards import card_name
from webapp.i18n import Text, joined, listed, msg
from webapp.quiz import kinds
from webapp.quiz.answers import AnswerField, Mark
from webapp.quiz.model import Question
from webapp.quiz.moves import game_after, move_limit
from webapp.ui import diagram
from webapp.ui.board.menus import MOVE_NAMES
from webapp.ui.questions import card_notes
from webapp.ui.sources import credit_for
from webapp.wording import disagreements, rules_text, ruling_text

_LINES_FOR_A_PUZZLE = 5  # the same for all, since the length of the solution would be a hint


class Posed(NamedTuple):
    """A question as a page asks it. It gives nothing away."""

    question: Question
    rules: Text | None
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


class Solved(NamedTuple):
    """A question's key, with its reasons."""

    question: Question
    rules: Text | None  # also where only the reasons differ between rule sets
    label: Text
    key: Text
    ruling: Text
    reasons: list[str]
    marks: list[Mark]  # of the boxes to tick, those with a reason of their own
    elsewhere: list[tuple[Text, Text]]
    source: str | None


def posed(question: Question, look: diagram.Look) -> Posed:
    """The question for a worksheet or the front of a card, with its board drawn in this look."""
    kind, ruling, names = kinds.kind_of(question), game_after(question).ruling, question.names
    # Moves start from the last board. To say what became of an attack, one reads on from the first.
    scene = diagram.scene_at(ruling.frames[-1 if kind.answered_by_moves else 0], names)
    caption = msg("The board now") if kind.answered_by_moves else msg("The board at the start")
    arrivals = [] if kind.answered_by_moves else diagram.newcomers(ruling, names)
    return Posed(
        question,
        kinds.rules_label(question),
        kinds.task(question),
        diagram.board_svg(scene, look),
        caption if question.scenario.timeline else None,
        diagram.footnotes(scene),
        list(diagram.story(ruling, names)),
        [
            *([(msg("Arriving later"), joined(arrivals, "; "))] if arrivals else []),
            *_means(question),
            *card_notes(question, ruling).items(),
        ],
        kind.fields(question),
        _LINES_FOR_A_PUZZLE if question.cards else move_limit(question) if kind.answered_by_moves else 0,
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
    elsewhere = disagreements(grade.ruling, names)
    return Solved(
        question,
        rules_text(question.scenario.rules) if elsewhere else kinds.rules_label(question),
        msg("One solution:") if kind.answered_by_moves else msg("Answer:"),
        kind.describe(question, response),
        ruling_text(grade.ruling, names),
        list(dict.fromkeys([*reasons, *picked])),
        [mark for mark in grade.marks if mark.field in ticked and mark.why],
        elsewhere,
        credit_for(question.source).label if question.source else None,
    )


def _means(question: Question) -> Iterator[tuple[Text, Text]]:
    """What a learner who answers by moves has to work with."""
    kind, names = kinds.kind_of(question), question.names
    if not kind.answered_by_moves:
        return
    yield from kind.givens(question)
    if question.tray:
        yield msg("Tray"), joined([diagram.described(monster, names) for monster in question.tray], "; ")
    if question.hand:
        yield msg("Your cards"), listed(card_name(held.card) for held in question.hand)
    if "allow" in kind.own_keys:
        yield msg("Allowed moves"), joined([MOVE_NAMES[name] for name in question.allow], ", ")
