"""Documents as they are stored for good: with all that their keys take from the catalogue written out.

Every monster carries its numbers, traits, Type and frame, and `plays` lists the cards whose effects count.
Format 1 needs none of that, as its catalogue is frozen.
"""

from webapp.engine import Rules
from webapp.quiz.model import Question

from .documents import (
    completed_scenario,
    held_cards,
    load_question,
    names_in,
    question_document,
    scenario_part,
)
from .formats import LATEST, Format, format_of
from .problems import Document


def pinned(document: Document) -> Document:
    """The version of a checked set that learners get, whatever the catalogue learns later."""
    format = format_of(document)
    if not format.plays_effects:
        return document
    demo = {"demo": _with_facts(document["demo"], format)} if "demo" in document else {}
    questions = [_with_facts(question, format) for question in document["questions"]]
    return document | demo | {"questions": questions, "plays": _played(questions, format)}


def stored_question(question: Question) -> Document:
    """The same for a generated question, which belongs to no set."""
    document = _with_facts(question_document(question), LATEST)
    return document | {"format": LATEST.number, "plays": _played([document], LATEST)}


def load_stored_question(document: Document, rules: Rules) -> Question:
    return load_question(document, rules, format_of(document))


def _with_facts(data: Document, format: Format) -> Document:
    pin = format.catalogue.pinned
    facts = scenario_part(completed_scenario(data, format), pin)
    facts["tray"] = [pin(monster) for monster in data.get("tray", ())]
    facts["cards"] = held_cards(data, pin)
    return {key: facts.get(key, value) for key, value in data.items()}


def _played(questions: list[Document], format: Format) -> list[str]:
    """Only cards that are named, so that the hash does not change with every new card."""
    catalogue = format.catalogue
    cards = (catalogue.effect(name) or catalogue.monster(name) for _, name in names_in(questions))
    return sorted({card.name.en for card in cards if card and card.name.en in catalogue.played})
