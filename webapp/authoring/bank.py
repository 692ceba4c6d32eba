"""The bank: every question that a teacher may use, to search and to copy into a set.

Listing a question never searches for its key. That waits until the teacher opens it, or asks for a topic.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, partial
from threading import Lock
from typing import Literal, NamedTuple

import msgspec
from cachetools import LRUCache, cached

from webapp.cardlist.search import words_of
from webapp.cards import card_name
from webapp.engine import Rules, ScenarioError, judge
from webapp.i18n import LANGUAGES, Text, msg
from webapp.quiz import kinds
from webapp.quiz.bundled import bundled_puzzles, bundled_sets, written_puzzles
from webapp.quiz.files import load_question
from webapp.quiz.files.documents import localized, names_in
from webapp.quiz.files.problems import Document
from webapp.quiz.model import Question
from webapp.refusals import Refused
from webapp.store import Database

from .checking import LIGHT, Job, Run, cost_of, reporting
from .drafts import Draft
from .own_sets import OwnSet, OwnSets
from .questions import DraftQuestion, WrittenText
from .review import Review, label_of, review, what_is_missing
from .sharing import SharedSet, draft_of, shared_with

Origin = Literal["own", "shared", "course", "puzzles"]
Topics = tuple[str, ...]

_BYTES_OF_A_QUESTION = 12_000  # roughly, with all that is worked out about it
# A search reads every question, which takes a quarter of a second for each 1,000 that are not kept here,
# and one by topic solves them. The benchmark `revisits` shows both.
_sources: LRUCache[Hashable, "Source"] = LRUCache(
    48 * 2**20, getsizeof=lambda source: _BYTES_OF_A_QUESTION * (len(source.draft.questions) + 1)
)
_lock = Lock()


@dataclass(frozen=True)
class Source:
    id: str
    origin: Origin
    draft: Draft
    owner: str | None = None  # of a shared set

    @cached_property
    def entries(self) -> list["Entry"]:
        questions = map(self.draft.naming_rules, self.draft.questions)
        return [Entry(self, number, question) for number, question in enumerate(questions, 1)]


@dataclass
class Entry:
    source: Source
    number: int
    written: DraftQuestion  # it names its rule set
    searched_topics: Topics | None = None  # once a search by topic has worked them out

    @property
    def pick(self) -> str:
        """The value that stands for this question in forms. No set's id has a slash."""
        return f"{self.source.id}/{self.written.id}"

    @property
    def rules(self) -> Rules:
        return self.written.rules or self.source.draft.rules_in_force

    @property
    def label(self) -> Text:
        return label_of(self.written, self.rules)

    @property
    def question(self) -> Question | None:
        """The loaded question, or None if it is not ready, as far as that shows without a search."""
        return self._review.question

    @property
    def error(self) -> Text:
        return self._review.errors[0]

    @cached_property
    def topics(self) -> Topics:
        """The question's topics, or none if working them out takes a search."""
        return () if self._takes_a_search else _topics_in(self._review)

    @cached_property
    def cards(self) -> frozenset[str]:
        return frozenset(name for _, name in names_in(self._document) if name)

    @cached_property
    def card_words(self) -> list[str]:
        return [words for name in self.cards for words in _spellings(card_name(name))]

    @cached_property
    def words(self) -> str:
        texts = self.written.prompt, self.written.hint, self.written.explanation, self.written.source
        return " ".join(
            [*(words for text in texts for words in _spellings(localized(text))), *self.card_words]
        )

    @cached_property
    def _document(self) -> Document:
        return self.written.finished()

    @property
    def _takes_a_search(self) -> bool:
        return cost_of([self.written]) > LIGHT

    @cached_property
    def _review(self) -> Review:
        if self._takes_a_search and not what_is_missing(self.written):
            with suppress(ScenarioError):
                question = load_question(self._document, self.rules)
                judge(question.scenario)
                return Review(question)
        return review(self.written, self.rules)


@dataclass(frozen=True)
class Solution:
    """What the bank shows of a question once it is opened."""

    errors: tuple[Text, ...]
    topics: Topics = ()
    givens: Sequence[tuple[Text, Text]] = ()
    task: Text | None = None
    key: Text | None = None


class BankSearch(NamedTuple):
    """The bank's search form. An empty field matches everything."""

    q: str  # every word, in the question's texts, its cards or its set's title
    card: str
    topic: str
    kind: str
    rules: str
    source: str  # an origin or a set's id


class Taken(NamedTuple):
    set_id: str
    first_id: str  # of the copies
    number: int


class Bank:
    """The teacher's drafts, the sets shared with them, the course and the bundled puzzles."""

    def __init__(self, own_sets: OwnSets) -> None:
        self._own_sets, db = own_sets, own_sets.db
        shared = shared_with(db, own_sets.teacher_id)
        self.sources = [
            *map(_own_source, own_sets.all()),
            *(_shared_source(db, each) for each in shared.values()),
            *_bundled(),
        ]
        self.entries = {entry.pick: entry for source in self.sources for entry in source.entries}

    @property
    def card_names(self) -> list[str]:
        names = {name for entry in self.entries.values() for name in entry.cards}
        return sorted({str(card_name(name)) for name in names})

    def ready(self, picks: Iterable[str]) -> list[Entry]:
        """The ticked entries that can be copied, each once."""
        found = (self.entries.get(pick) for pick in dict.fromkeys(picks))
        return [entry for entry in found if entry and entry.question]

    def find(self, search: BankSearch, run: Run[list[Topics]]) -> list[Entry]:
        """The entries that match. A search by topic needs their keys, and has `run` work those out."""
        found = [entry for source in self.sources for entry in _matches(search, source)]
        if not search.topic:
            return found
        unknown = [entry for entry in found if entry.searched_topics is None]
        questions = [entry.written for entry in unknown]
        job = Job(partial(_topics_of, questions), cost_of(questions))
        for entry, topics in zip(unknown, run(job), strict=True):
            entry.searched_topics = topics
        return [entry for entry in found if search.topic in (entry.searched_topics or ())]

    def take(self, picks: Sequence[str], form: str, set_id: str | None, title: WrittenText) -> Taken:
        """Copies the questions to the end of a set, or else into a new one with this title."""
        entries = self.ready(picks)
        if not picks:
            raise Refused(msg("Tick at least one question."))
        if len(entries) < len(set(picks)):
            message = msg(
                "A ticked question is gone or no longer ready, so nothing was added. Go back: your other "
                "ticks are kept."
            )
            raise Refused(message, 409)
        questions = [_copy_of(entry.written) for entry in entries]
        if set_id:
            draft = self._own_sets.change(set_id, lambda draft: draft.taken_in(questions, form))
        else:
            ((commonest, _),) = Counter(entry.rules for entry in entries).most_common(1)
            draft = Draft(title=title, rules=commonest).taken_in(questions, form)
            set_id = self._own_sets.create(draft)
        return Taken(set_id, draft.editing.forms[form], len(questions))


def solution_of(entry: Entry) -> Job[Solution]:
    return Job(partial(_solution, entry.written), cost_of([entry.written]))


@cached(_sources, key=lambda own: (own.id, own.revision), lock=_lock)
def _own_source(own: OwnSet) -> Source:
    return Source(own.id, "own", own.draft.with_only(own.draft.questions))


@cached(_sources, key=lambda _db, shared: (shared.quiz.id, shared.version, shared.owner), lock=_lock)
def _shared_source(db: Database, shared: SharedSet) -> Source:
    return Source(shared.quiz.id, "shared", draft_of(db, shared), shared.owner)


@cache
def _bundled() -> list[Source]:
    return [
        *(Source(key, "course", Draft.read(each.written)) for key, each in bundled_sets().items()),
        *(
            Source(each.id, "puzzles", Draft.read(written_puzzles(level)))
            for level, each in bundled_puzzles().items()
        ),
    ]


def _matches(search: BankSearch, source: Source) -> list[Entry]:
    if search.source not in ("", source.origin, source.id):
        return []
    title, card = " ".join(_spellings(source.draft.name)), " ".join(words_of(search.card))
    words = [word for word in words_of(search.q) if word not in title]
    return [
        entry
        for entry in source.entries
        if search.kind in ("", entry.written.kind)
        and search.rules in ("", entry.rules)
        and all(word in entry.words for word in words)
        and (not card or any(card in name for name in entry.card_words))
    ]


def _spellings(text: Text | None) -> list[str]:
    """The text's words in each language, in the form in which they are searched."""
    return [" ".join(words_of(text.render(language))) for language in LANGUAGES] if text else []


def _copy_of(question: DraftQuestion) -> DraftQuestion:
    return msgspec.convert(question.finished(), DraftQuestion)


def _solution(question: DraftQuestion) -> Solution:
    found = review(question, "wiki")
    if found.question is None:
        return Solution(found.errors)
    givens = kinds.kind_of(found.question).givens(found.question)
    return Solution((), _topics_in(found), givens, found.task, found.key)


def _topics_of(questions: list[DraftQuestion]) -> list[Topics]:
    return [_topics_in(review(question, "wiki")) for question in reporting(questions)]


def _topics_in(found: Review) -> Topics:
    question = found.question
    return kinds.grade(question, kinds.right_response(question)).concepts if question else ()
