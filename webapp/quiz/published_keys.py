"""The keys that a set had when it was published, and those that a corrected card has changed since.

A key is recorded as answers with their grades, since many answers solve a `build` question or a puzzle.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple, TypedDict

from webapp.i18n import LANGUAGES, Localized, Text, msg

from . import kinds
from .answers import BadResponse, Response
from .key_changes import has_acting_cards, regraded
from .model import Question, QuizSet
from .puzzles.answers import first_edition_key, keeps_earlier_rules

_ANSWERS_RECORDED = 60  # for each question


class _Record(TypedDict):
    key: dict[str, str] | None  # by language; None if only learners' answers tell of it
    right: list[Response]  # the key comes first
    wrong: list[Response]
    in_doubt: bool  # whether it may have changed even if these answers keep their grades


class CorrectedKey(NamedTuple):
    number: int
    question_id: str
    old: Text | None  # None if the key may have changed, and was not recorded
    new: Text
    fault: Text | None  # why there is no new key
    earlier_rules: bool  # whether learners can still win the puzzle, by the rules that it had


def record_keys(
    quiz: QuizSet, watch: Callable[[Sequence[Question]], Iterable[Question]] = iter
) -> dict[str, Any]:
    """What to store with a publication, as JSON."""
    return {each.id: _record(each) for each in watch(quiz.questions) if _rests_on_cards(each)}


def corrected_keys(quiz: QuizSet, recorded: dict[str, Any]) -> list[CorrectedKey]:
    """The questions of a published set that today's cards grade otherwise than its record says."""
    return [
        CorrectedKey(number, question.id, *keys, *_without_a_key(question))
        for number, question in enumerate(quiz.questions, 1)
        if question.id in recorded and (keys := _both_keys(question, recorded[question.id]))
    ]


def _rests_on_cards(question: Question) -> bool:
    """A timeline counts as written, so the cards decide only what may be activated and what a move does."""
    plays_on = kinds.kind_of(question).answered_by_moves and not question.plain_moves
    return (plays_on or bool(question.hand)) and has_acting_cards(question)


def _record(question: Question) -> _Record:
    kind, key = kinds.kind_of(question), kinds.key_summary(question)
    record = _Record(key={each: key.render(each) for each in LANGUAGES}, right=[], wrong=[], in_doubt=False)
    answers = kind.likely_responses(question) if kind.answered_by_moves else [kind.right_response(question)]
    for answer in islice(answers, _ANSWERS_RECORDED):
        (record["right"] if kind.is_right(question, answer) else record["wrong"]).append(answer)
    return record


def _both_keys(question: Question, record: _Record) -> tuple[Text | None, Text] | None:
    new, key = kinds.key_summary(question), record["key"]
    lost = [answer for answer in record["right"] if not _is_right(question, answer)]
    if key and lost and lost[0] == record["right"][0]:
        return Localized(**key), new
    if not key and question.kind == "duel" and (solution := first_edition_key(question)):
        return solution, new
    if lost and not kinds.kind_of(question).answered_by_moves:
        return _described(question, lost[0]), new
    if not kinds.has_key(question):
        return msg("The question could be solved."), new
    if lost:
        return regraded(_described(question, lost[0]), was_right=True)
    if won := next((answer for answer in record["wrong"] if _is_right(question, answer)), None):
        return regraded(_described(question, won), was_right=False)
    return (None, new) if record["in_doubt"] else None


def _without_a_key(question: Question) -> tuple[Text | None, bool]:
    fault = next((finding for finding in kinds.examine(question) if not finding.warning), None)
    if fault is None:
        return None, False
    return fault.message, question.kind == "duel" and fault.unsolved and keeps_earlier_rules(question)


def _is_right(question: Question, answer: Response) -> bool:
    return kinds.has_key(question) and kinds.kind_of(question).is_right(question, answer)


def _described(question: Question, answer: Response) -> Text:
    try:
        return kinds.describe_response(question, answer)
    except BadResponse:
        return msg("moves that the cards no longer allow")
