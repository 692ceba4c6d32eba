"""A draft in format 1 moves on with its first edit, and its teacher sees the keys that change."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from webapp.engine import Rules, ScenarioError, judge
from webapp.i18n import LANGUAGES, Localized, Text
from webapp.quiz.files import FROZEN, LATEST, Format, format_of
from webapp.quiz.files.documents import load_scenario, names_in, rules_of, scenario_part
from webapp.quiz.files.problems import Document
from webapp.quiz.key_changes import KeyChange, key_change

from . import drafts
from .checking import watched, worked_out
from .review import review

# The draft's records of changed keys: by its own move to the latest format, and of questions that came in.
_RECORD, CARRIED = "changed_keys", "carried_keys"


class ChangedKey(NamedTuple):
    number: int
    question_id: str
    old: Text
    new: Text


def in_latest_format(draft: Document) -> Document:
    """What the editor works on."""
    if format_of(draft) != FROZEN:
        return draft
    return worked_out(_upgraded, draft)


def _upgraded(draft: Document) -> Document:
    rules = rules_of(draft)
    questions = [_playable(question, rules) for question in watched(draft["questions"], solving=False)]
    moved = draft | {"format": LATEST.number, "questions": questions}
    if "demo" in draft:
        moved["demo"] = _playable(draft["demo"], rules)
    if binned := drafts.records(draft, "bin"):
        entries = {key: e | {"question": _playable(e["question"], rules)} for key, e in binned.items()}
        moved = drafts.with_records(moved, "bin", entries)
    return moved


def with_changed_keys(edited: Document, before: Document) -> Document:
    """If this edit moves the draft on, it keeps a record of the keys that change by that."""
    changes = _changes(json.dumps(before)) if format_of(before) == FROZEN else {}
    return with_key_record(edited, _RECORD, changes)


def with_key_record(draft: Document, record: str, changes: Mapping[str, KeyChange]) -> Document:
    """`changes` are by question id. The draft holds each old and new key in every language."""
    entries = drafts.records(draft, record) | {
        key: [{each: text.render(each) for each in LANGUAGES} for text in change]
        for key, change in changes.items()
    }
    return draft | {"editing": draft.get("editing", {}) | {record: entries}} if changes else draft


def without_changed_keys(draft: Document) -> Document:
    if not drafts.records(draft, _RECORD) and not drafts.records(draft, CARRIED):
        return draft
    return draft | {"editing": drafts.without(draft["editing"], _RECORD, CARRIED)}


def changed_keys(draft: Document, record: str = _RECORD) -> list[ChangedKey]:
    """Those that the first edit will change, or has changed; or those of another record."""
    changes = drafts.records(with_changed_keys(draft, draft), record)
    return [
        ChangedKey(number, question["id"], *(Localized(**text) for text in changes[question["id"]]))
        for number, question in enumerate(draft["questions"], 1)
        if question["id"] in changes
    ]


@lru_cache(maxsize=8)
def _changes(draft_json: str) -> dict[str, KeyChange]:
    """A deleted question counts too, as it may be restored."""
    draft = json.loads(draft_json)
    binned = (entry["question"] for entry in drafts.records(draft, "bin").values())
    affected = [
        question
        for question in (*draft["questions"], *binned)
        if any(_means_more_now(name) for _, name in names_in(question))
    ]
    return worked_out(_compare_keys, affected, rules_of(draft))


def _compare_keys(questions: list[Document], rules: Rules) -> dict[str, KeyChange]:
    changes = {}
    for question in watched(questions):
        old, new = review(question, rules, FROZEN), review(_playable(question, rules), rules, LATEST)
        if change := key_change(old.question, new.question):
            changes[question["id"]] = change
    return changes


def _means_more_now(name: str) -> bool:
    return bool(LATEST.catalogue.behaviour(name)) or LATEST.knows(name) != FROZEN.knows(name)


def _playable(scenario: Document, rules: Rules) -> Document:
    """Where the cards' own traits would forbid the attack or a step, the old traits are written out."""
    if _is_legal(scenario, rules, LATEST) or not _is_legal(scenario, rules, FROZEN):
        return scenario
    return with_traits_of(FROZEN, scenario)


def with_traits_of(format: Format, scenario: Document) -> Document:
    def with_old_traits(monster: Document) -> Document:
        return monster | {"traits": format.catalogue.complete(monster).get("traits", [])}

    written = scenario_part(scenario, with_old_traits)
    return {key: written.get(key, value) for key, value in scenario.items()}


def _is_legal(scenario: Document, rules: Rules, format: Format) -> bool:
    try:
        judge(load_scenario(scenario, rules, format))
    except ScenarioError:
        return False
    return True
