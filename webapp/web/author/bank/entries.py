"""The bank's questions: the teacher's drafts, sets shared with them, the course and the bundled puzzles."""

import json
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from markupsafe import Markup

from webapp.cardlist.search import words_of
from webapp.cards import card_name
from webapp.engine import Rules
from webapp.i18n import LANGUAGES, Text
from webapp.quiz import kinds
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.files import Format, format_of
from webapp.quiz.files.documents import names_in, rules_of
from webapp.quiz.files.problems import Document
from webapp.quiz.moves import game_after
from webapp.quiz.puzzles.bundled import bundled_puzzles, written_puzzles
from webapp.store import sets
from webapp.ui import diagram
from webapp.web.author.access import teacher_id, title_of
from webapp.web.author.labels import label_of
from webapp.web.author.review import Review, review
from webapp.web.author.sharing import shared_sets
from webapp.web.author.texts import in_fields
from webapp.web.context import database


class Source(NamedTuple):
    id: str
    origin: str  # own, shared, course or puzzles
    title: Text
    document: Document
    owner: str | None = None


@dataclass(frozen=True)
class Reading:
    """What is worked out about a question, each part when it is first needed: a key may take a search."""

    written: Document
    rules: Rules  # in force
    format: Format

    @cached_property
    def review(self) -> Review:
        return review(self.written, self.rules, self.format)

    @cached_property
    def topics(self) -> tuple[str, ...]:
        question = self.review.question
        return kinds.grade(question, kinds.right_response(question)).concepts if question else ()

    @cached_property
    def cards(self) -> frozenset[str]:
        return frozenset(name for _, name in names_in(self.written) if name)

    @cached_property
    def card_words(self) -> list[str]:
        """Each card's name in each language, as it is searched."""
        return [searchable(card_name(name).render(each)) for name in self.cards for each in LANGUAGES]

    @cached_property
    def words(self) -> str:
        texts = (in_fields(self.written.get(key)) for key in ("prompt", "hint", "explanation", "source"))
        return " ".join([*(searchable(each) for text in texts for each in text.values()), *self.card_words])

    @property
    def label(self) -> Text:
        return label_of(self.written, self.rules)

    @property
    def board(self) -> Markup:
        question = self.review.question
        assert question
        # After its steps, since most questions from the editor start on the same board.
        last = diagram.undecided(game_after(question).ruling).frames[-1]
        return diagram.board_svg(diagram.scene_at(last, question.names), diagram.SCREEN)

    @property
    def story(self) -> list[diagram.Passage]:
        question = self.review.question
        assert question
        return diagram.story(game_after(question).ruling, question.names)

    @property
    def givens(self) -> list[tuple[Text, Text]]:
        question = self.review.question
        assert question
        return kinds.kind_of(question).givens(question)


class Entry(NamedTuple):
    source: Source
    number: int
    reading: Reading

    @property
    def pick(self) -> str:
        """Its name in forms. No set's id has a slash."""
        return f"{self.source.id}/{self.reading.written['id']}"


def sources() -> list[Source]:
    own = sets.of_teacher(database(), teacher_id())
    return [
        *(Source(each.id, "own", title_of(each.draft), each.draft) for each in own),
        *(Source(key, "shared", s.quiz.title, s.document, s.owner) for key, s in shared_sets().items()),
        *(Source(key, "course", each.quiz.title, each.written) for key, each in bundled_sets().items()),
        *(Source(s.id, "puzzles", s.title, written_puzzles(level)) for level, s in bundled_puzzles().items()),
    ]


def entries_of(source: Source) -> list[Entry]:
    rules, format = rules_of(source.document), format_of(source.document)
    return [
        Entry(source, number, _reading(json.dumps(question), rules, format))
        for number, question in enumerate(source.document["questions"], 1)
    ]


def searchable(text: str) -> str:
    return " ".join(words_of(text))


@lru_cache(maxsize=4096)
def _reading(question_json: str, rules: Rules, format: Format) -> Reading:
    question = json.loads(question_json)
    return Reading(question, question.get("rules") or rules, format)
