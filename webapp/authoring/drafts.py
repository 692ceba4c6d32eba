"""A set as its teacher works on it. Every change returns a new draft."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from typing import Annotated, NamedTuple, TypeVar

import msgspec

from webapp.engine import Rules
from webapp.i18n import Text, gettext, msg
from webapp.quiz import practice
from webapp.quiz.concepts import CONCEPTS
from webapp.quiz.files import FILE_VERSION
from webapp.quiz.files.documents import localized
from webapp.quiz.files.problems import Document
from webapp.quiz.model import MAX_QUESTIONS
from webapp.refusals import Refused

from .fields import Aspect, as_document
from .questions import Demo, DraftQuestion, Position, WrittenText

T = TypeVar("T")
P = TypeVar("P", bound=Position)

DELETED_KEPT = MAX_QUESTIONS
MOST_GENERATED = 50
DEMO = "demo"  # the key of a removed board in `Records.removed`
_FORMS_KEPT = 50


@dataclass(frozen=True)
class Heading:
    """The texts of a set that are typed on its page."""

    title: Annotated[WrittenText, Aspect.TITLE] = None
    intro: Annotated[WrittenText, Aspect.INTRO] = None


@dataclass(frozen=True)
class Deleted:
    at: int  # the index that it had
    question: DraftQuestion


class LastSave(NamedTuple):
    page: str
    actions_sent: int
    fingerprint: str  # of what it stored


@dataclass(frozen=True)
class Records:
    """What the editor remembers beside the set. The store keeps each entry as a row under its key."""

    bin: dict[str, Deleted] = field(default_factory=dict)  # by question id, oldest first
    writers: dict[str, LastSave] = field(default_factory=dict)  # by question id, and "" for the heading
    forms: dict[str, str] = field(default_factory=dict)  # the first question that each recent form added
    removed: dict[str, Demo] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Draft:
    title: Annotated[WrittenText, Aspect.TITLE]
    lesson: Annotated[int | None, Aspect.LESSON] = None
    rules: Annotated[Rules | None, Aspect.RULES] = None
    intro: Annotated[WrittenText, Aspect.INTRO] = None
    demo: Annotated[Demo | None, Aspect.DEMO] = None
    questions: tuple[DraftQuestion, ...] = field(default_factory=tuple)
    editing: Records = field(default_factory=Records)

    @classmethod
    def read(cls, document: Document) -> "Draft":
        """The draft of a stored document, or of a checked file."""
        return msgspec.convert(document, cls)

    def stored(self) -> Document:
        return {"format": FILE_VERSION} | as_document(self)

    def finished(self) -> Document:
        """The document to check, publish or export."""
        document = self.with_only(()).stored()
        del document["editing"]
        return document | {"questions": [question.finished() for question in self.questions]}

    @property
    def name(self) -> Text:
        return localized(self.title) or msg("Untitled set")

    @property
    def heading(self) -> Heading:
        return Heading(self.title or None, self.intro)

    @property
    def rules_in_force(self) -> Rules:
        """The rule set of every question that names none."""
        return self.rules or "wiki"

    @property
    def removed_demo(self) -> Demo | None:
        return self.editing.removed.get(DEMO)

    def naming_rules(self, position: P) -> P:
        """A question or demo of this draft that names its rule set, and so means the same anywhere."""
        return replace(position, rules=position.rules or self.rules_in_force)

    def following_rules(self, question: DraftQuestion) -> DraftQuestion:
        """A question from elsewhere, which goes on naming its rule set only if that is not this draft's."""
        return replace(question, rules=None) if question.rules == self.rules_in_force else question

    def find(self, question_id: str) -> int | None:
        return next((index for index, each in enumerate(self.questions) if each.id == question_id), None)

    def index(self, question_id: str) -> int:
        """The question's index. Raises `Refused` if it is not in the set."""
        index = self.find(question_id)
        if index is None:
            message = msg("This question is not in the set. It may have been deleted in another tab.")
            raise Refused(message, 404)
        return index

    def with_only(self, questions: Sequence[DraftQuestion]) -> "Draft":
        """The same set with just these questions, and none of the editor's records."""
        return replace(self, questions=tuple(questions), editing=Records())

    def copied(self) -> "Draft":
        """A copy of the set, with “(copy)” after its title."""
        title = self.title or gettext("Untitled set")
        if isinstance(title, str):
            title = gettext("{title} (copy)", title=title)
        else:
            title = {code: msg("{title} (copy)", title=text).render(code) for code, text in title.items()}
        return replace(self.with_only(self.questions), title=title)

    def added(self, questions: Sequence[DraftQuestion], form: str, at: int | None = None) -> "Draft":
        """Adds the questions under new ids, unless the form with this mark has added them before."""
        if form in self.editing.forms:
            return self
        fresh = [replace(question, id=new_id()) for question in questions]
        forms = _latest(self.editing.forms | {form: fresh[0].id}, _FORMS_KEPT)
        return replace(self._inserted(fresh, at), editing=replace(self.editing, forms=forms))

    def taken_in(self, questions: Sequence[DraftQuestion], form: str) -> "Draft":
        """Adds questions from elsewhere."""
        return self.added([self.following_rules(question) for question in questions], form)

    def duplicated(self, question_id: str, form: str) -> "Draft":
        index = self.index(question_id)
        return self.added([self.questions[index]], form, index + 1)

    def replaced(self, question: DraftQuestion) -> "Draft":
        """Puts this question in place of the one with its id, which comes back if it was deleted."""
        draft = self.restored(question.id)
        if draft.find(question.id) is None:
            return draft._inserted([question], None)
        return replace(
            draft, questions=tuple(question if q.id == question.id else q for q in draft.questions)
        )

    def moved(self, question_id: str, to: int) -> "Draft":
        questions = list(self.questions)
        questions.insert(to, questions.pop(self.index(question_id)))
        return replace(self, questions=tuple(questions))

    def deleted(self, question_id: str) -> "Draft":
        index = self.find(question_id)
        if index is None:
            return self
        questions = list(self.questions)
        binned = self.editing.bin | {question_id: Deleted(index, questions.pop(index))}
        editing = replace(self.editing, writers=_without(self.editing.writers, question_id))
        return replace(self, questions=tuple(questions), editing=editing).with_bin(binned)

    def restored(self, question_id: str) -> "Draft":
        if deleted := self.editing.bin.get(question_id):
            draft = self._inserted([deleted.question], deleted.at)
            return draft.with_bin(_without(self.editing.bin, question_id))
        return self

    def with_bin(self, binned: dict[str, Deleted]) -> "Draft":
        return replace(self, editing=replace(self.editing, bin=_latest(binned, DELETED_KEPT)))

    def without_demo(self) -> "Draft":
        """Removes the board to try, and keeps it aside so that this can be taken back."""
        if self.demo is None:
            return self
        removed = {DEMO: self.naming_rules(self.demo)}
        return replace(self, demo=None, editing=replace(self.editing, removed=removed))

    def _inserted(self, new: Sequence[DraftQuestion], at: int | None) -> "Draft":
        if len(self.questions) + len(new) > MAX_QUESTIONS:
            raise Refused(
                msg(
                    "A set may have at most {limit} questions. Split it into several sets.",
                    limit=MAX_QUESTIONS,
                )
            )
        at = len(self.questions) if at is None else at
        return replace(self, questions=(*self.questions[:at], *new, *self.questions[at:]))


def generated_questions(topics: Collection[str], count: int, rules: Rules) -> list[DraftQuestion]:
    """New practice questions, on each of the topics in turn."""
    concepts = [concept for concept in CONCEPTS if concept in topics]
    if not concepts:
        raise Refused(msg("Tick at least one topic."))
    if not 1 <= count <= MOST_GENERATED:
        raise Refused(msg("Ask for 1 to {limit} questions.", limit=MOST_GENERATED))
    fresh = (practice.generate(each, rules, secrets.randbits(40)) for each in islice(cycle(concepts), count))
    return [DraftQuestion.of(question) for question in fresh]


def new_id() -> str:
    """A random id for a question, so that none comes back after a deletion, not even by way of a file."""
    return f"q-{secrets.token_hex(6)}"


def _latest(entries: dict[str, T], count: int) -> dict[str, T]:
    return dict(list(entries.items())[-count:])


def _without(entries: dict[str, T], key: str) -> dict[str, T]:
    return {other: value for other, value in entries.items() if other != key}
