"""Practice in rounds, and what it shares with puzzles: a question that belongs to no set."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from webapp.classroom.visibility import check_question
from webapp.engine import Rules
from webapp.i18n import msg
from webapp.quiz import kinds
from webapp.quiz.answers import Answer, Response
from webapp.quiz.concepts import CONCEPTS
from webapp.quiz.files import content_hash, load_stored_question, stored_question
from webapp.quiz.mastery import next_concept
from webapp.quiz.model import Question
from webapp.quiz.practice import generate
from webapp.refusals import Refused
from webapp.store import Database, Document, NotFound, learners, practice
from webapp.store.learners import Learner
from webapp.store.tries import Graded, Try
from webapp.store.viewers import Viewer

from .course import topics_of
from .devices import Device, learner_on

_SEEDS = 10**9
ROUND = 5  # questions


class Deal(NamedTuple):
    """All that a practice question is generated from, as its address says it."""

    concept: str
    rules: Rules
    seed: int
    mixed: bool  # whether the topic was picked for the learner
    number: int = 1  # in its round


@dataclass(frozen=True)
class Drill:
    """A practice question or a puzzle, as one learner has it."""

    viewer: Viewer
    name: str  # under which its answers are stored
    question: Question
    document: Document  # the question as it is stored
    last_try: Try | None = None

    @property
    def fingerprint(self) -> str:
        """What a page sends with each action, since after an upgrade a seed may give another question."""
        return content_hash(self.document)[:16]

    def check_fingerprint(self, sent: str | None) -> None:
        """Raises `Refused` if the page shows another question."""
        if sent != self.fingerprint:
            raise Refused(msg("This question has just been updated. Reload the page to get it."), 409)


def next_deal(
    db: Database, learner: Learner | None, concept: str | None, rules: Rules, number: int = 1
) -> Deal:
    """A fresh deal on this concept, or else on one that the learner's answers call for."""
    seed = secrets.randbelow(_SEEDS)
    if concept and concept in CONCEPTS:
        return Deal(concept, rules, seed, mixed=False, number=number)
    return Deal(next_concept(topics_of(db, learner), seed), rules, seed, mixed=True, number=number)


def upcoming(db: Database, viewer: Viewer, answered: Deal) -> tuple[Deal, Drill]:
    """The question after an answered one. In a mix, that answer already counts towards its topic."""
    concept = None if answered.mixed else answered.concept
    deal = next_deal(db, viewer.learner, concept, answered.rules, answered.number + 1)
    question = generate(deal.concept, deal.rules, deal.seed)
    return deal, Drill(viewer, _name(deal), question, stored_question(question))


def drill_dealt(db: Database, viewer: Viewer, deal: Deal) -> Drill:
    """The practice question of this deal. Raises `NotFound`."""
    if deal.concept not in CONCEPTS or deal.seed >= _SEEDS:
        raise NotFound
    concept, rules, seed, *_ = deal
    return drill_named(db, viewer, _name(deal), rules, lambda: generate(concept, rules, seed))


def drill_named(db: Database, viewer: Viewer, name: str, rules: Rules, make: Callable[[], Question]) -> Drill:
    """The question as stored with the learner's answer, or else as made today. Raises `AfterTheExam`."""
    practised = practice.get(db, viewer.learner.id, name) if viewer.learner else None
    question = load_stored_question(practised.question, rules) if practised else make()
    check_question(db, viewer, question)
    if practised:
        return Drill(viewer, name, question, practised.question, practised.tries[-1])
    return Drill(viewer, name, question, stored_question(question))


def record_answer(db: Database, device: Device, drill: Drill, answer: Answer) -> Response:
    """Grades and stores an answer, and returns the stored response: for a try sent twice, the earlier one."""
    graded = Graded.of(answer, kinds.grade(drill.question, answer.response))
    learner = drill.viewer.learner or learner_on(db, device)
    stored = practice.record(db, learner.id, drill.name, answer.try_number, graded, drill.document)
    return stored.response


def remember_rules(db: Database, learner: Learner | None, rules: Rules) -> None:
    """Notes the rule set that the learner has practised last."""
    if learner and learner.rules != rules:
        learners.prefer_rules(db, learner.id, rules)


def _name(deal: Deal) -> str:
    return f"{deal.concept}:{deal.rules}:{deal.seed}"
