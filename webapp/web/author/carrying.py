"""Questions on their way into another set. Each keeps its key if it can, and else the draft records both."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from webapp.engine import Rules
from webapp.quiz.files import FROZEN, LATEST, Format, format_of, question_document
from webapp.quiz.files.documents import rules_of
from webapp.quiz.files.problems import Document
from webapp.quiz.key_changes import KeyChange, key_change
from webapp.quiz.model import Question

from . import drafts
from .review import review
from .upgrading import CARRIED, with_key_record, with_traits_of


class Carried(NamedTuple):
    question: Document  # in the latest format; it names its rule set
    change: KeyChange | None


def carried(question: Document, rules: Rules, format: Format) -> Carried:
    """`rules` and `format` are those of the set that it comes from."""
    question = {"rules": rules} | drafts.finished_question(question)
    if format == LATEST:
        return Carried(question, None)
    old, tried = review(question, rules, format).question, []
    for spelling in _spellings(question, old, format):
        new = review(spelling, rules).question
        if not (change := key_change(old, new)):
            return Carried(spelling, None)
        tried.append((new is None, Carried(spelling, change)))
    # The plainest spelling that has a key.
    return min(tried, key=lambda each: each[0])[1]


def with_carried(draft: Document, questions: Sequence[Carried], once: str) -> Document:
    """The draft with these questions at its end, under new ids."""
    grown = drafts.added(draft, [_inside(draft, each.question) for each in questions], once)
    if grown is draft:
        return draft
    return _with_changes(grown, grown["questions"][-len(questions) :], questions)


def draft_from(version: Document) -> Document:
    """A draft of a published version. Format 1 stays as it is until it is edited."""
    format = format_of(version)
    if format == FROZEN:
        return version
    questions = [carried(question, rules_of(version), format) for question in version["questions"]]
    written = [_inside(version, each.question) for each in questions]
    return _with_changes(drafts.without(version, "plays") | {"questions": written}, written, questions)


def _spellings(question: Document, loaded: Question | None, format: Format) -> Iterator[Document]:
    """From one that leaves all to the cards' names, to one that spells out what they used to bring."""
    if loaded and format != FROZEN:
        yield question | question_document(loaded)
    yield question
    if format == FROZEN:
        yield with_traits_of(format, question)


def _inside(draft: Document, question: Document) -> Document:
    return drafts.without(question, "rules") if question["rules"] == rules_of(draft) else question


def _with_changes(draft: Document, placed: Sequence[Document], questions: Sequence[Carried]) -> Document:
    changes = {q["id"]: each.change for q, each in zip(placed, questions, strict=True) if each.change}
    return with_key_record(draft, CARRIED, changes)
