"""Sets as they are stored for good, with all that their keys take from the cards written out.

Every monster carries its numbers, traits, Type and frame, and `plays` lists the cards whose effects count.
"""

from webapp.cards import CATALOGUE, Catalogue
from webapp.engine import Rules
from webapp.quiz.model import Question, QuizSet

from . import format_1
from .documents import (
    catalogue_for,
    completed_scenario,
    held_cards,
    load_question,
    load_set,
    names_in,
    question_document,
    read_as,
    rules_of,
    scenario_part,
)
from .problems import Document
from .schema import FILE_VERSION

# A stored set knows the first release's names, and a later one only if `plays` lists it.
_ALWAYS_KNOWN = format_1.CARDS


def pinned(document: Document) -> Document:
    """The version of a checked set that learners get, whatever cards the trainer learns later."""
    catalogue = catalogue_of(document)
    demo = {"demo": _with_facts(document["demo"], catalogue)} if "demo" in document else {}
    questions = [_with_facts(question, catalogue) for question in document["questions"]]
    pins = {"format": FILE_VERSION, "questions": questions, "plays": _played(questions, catalogue)}
    return document | demo | pins


def read_version(stored: Document) -> Document:
    """A version that any release stored, as `pinned` would store it today."""
    return pinned(format_1.upgraded(stored)) if format_1.is_format_1(stored) else stored


def catalogue_of(document: Document) -> Catalogue:
    """The cards that a stored version knows; for any other document, all of them."""
    return _ALWAYS_KNOWN.playing(document["plays"]) if "plays" in document else CATALOGUE


def load(document: Document, set_id: str) -> QuizSet:
    """The set that a checked document or a stored version describes."""
    rules, catalogue = rules_of(document), catalogue_of(document)
    questions = tuple(load_question(question, rules, catalogue) for question in document["questions"])
    return load_set(document, set_id, questions, catalogue)


def as_draft(version: Document) -> Document:
    """A stored version as an author would write it today, with the same keys."""
    rules, catalogue = rules_of(version), catalogue_of(version)

    def unpinned(stored: Document) -> Document:
        question = read_as(stored, catalogue)
        plain = question_document(load_question(question, rules))
        return {key: plain.get(key, value) for key, value in question.items()}

    draft = {key: value for key, value in version.items() if key != "plays"}
    demo = {"demo": read_as(version["demo"], catalogue)} if "demo" in version else {}
    return draft | demo | {"questions": [unpinned(question) for question in version["questions"]]}


def stored_question(question: Question) -> Document:
    """`pinned` for a generated question, which belongs to no set."""
    document = _with_facts(question_document(question), CATALOGUE)
    return document | {"format": FILE_VERSION, "plays": _played([document], CATALOGUE)}


def load_stored_question(stored: Document, rules: Rules) -> Question:
    document = format_1.upgraded_question(stored) if format_1.is_format_1(stored) else stored
    return load_question(document, rules, catalogue_of(document))


def _with_facts(data: Document, catalogue: Catalogue) -> Document:
    pin = catalogue_for(data, catalogue).pinned
    facts = scenario_part(completed_scenario(data, catalogue), pin)
    facts["tray"] = [pin(monster) for monster in data.get("tray", ())]
    facts["cards"] = held_cards(data, pin)
    return {key: facts.get(key, value) for key, value in data.items()}


def _played(questions: list[Document], catalogue: Catalogue) -> list[str]:
    """Only cards that are named, so that the hash does not change with every new card."""
    cards = (catalogue.effect(name) or catalogue.monster(name) for _, name in names_in(questions))
    names = {card.name.en for card in cards if card and card.name.en}
    return sorted(name for name in names if name in catalogue.played or not _ALWAYS_KNOWN.monster(name))
