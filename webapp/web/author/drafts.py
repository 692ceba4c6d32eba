"""A draft: a quiz document that may be unfinished, plus the editor's own records.

The set's `editing` holds deleted questions, each part's last writer and recent forms. A question may lack
its attack, keep the keys of another kind, and hold an open chain (`stack`) or the steps that were set aside
while its board is rearranged (`shelved`). `finished` leaves all that out. Nothing here changes its arguments.
"""

import secrets
from collections.abc import Sequence
from typing import Any

from webapp.i18n import msg
from webapp.quiz.files import LATEST
from webapp.quiz.files.problems import Document
from webapp.quiz.kinds import KINDS
from webapp.quiz.model import MAX_QUESTIONS
from webapp.refusals import Refused

DELETED_KEPT = MAX_QUESTIONS
_FORMS_KEPT = 50
_SET_KEYS = ("format", "title", "lesson", "rules", "intro", "demo")
_FIRST_KEYS = ("id", "kind", "prompt", "rules", "lp", "board", "attack", "timeline")
_LAST_KEYS = ("expect", "hint", "explanation", "source", "note", "era")


def empty(title: object) -> Document:
    return {"format": LATEST.number, "title": title, "questions": []}


def finished(draft: Document) -> Document:
    """The document to check, publish or export."""
    head = {key: draft[key] for key in _SET_KEYS if key in draft}
    return head | {"questions": [finished_question(question) for question in draft["questions"]]}


def finished_question(question: Document) -> Document:
    keys = (*_FIRST_KEYS, *KINDS[question["kind"]].own_keys, *_LAST_KEYS)
    # An empty `allow` is not the same as none, which allows the default moves.
    return {key: question[key] for key in keys if question.get(key) or (key == "allow" and key in question)}


def with_only(draft: Document, index: int) -> Document:
    """A set of this one question."""
    return without(draft, "editing") | {"questions": [draft["questions"][index]]}


def without(document: Document, *keys: str) -> Document:
    return {key: value for key, value in document.items() if key not in keys}


def records(draft: Document, name: str) -> dict[str, Any]:
    found: dict[str, Any] = draft.get("editing", {}).get(name, {})
    return found


def with_records(draft: Document, name: str, entries: dict[str, Any]) -> Document:
    kept = _FORMS_KEPT if name == "forms" else DELETED_KEPT
    latest = dict(list(entries.items())[-kept:])
    return draft | {"editing": draft.get("editing", {}) | {name: latest}}


def recorded(draft: Document, name: str, key: str, value: object) -> Document:
    return with_records(draft, name, without(records(draft, name), key) | {key: value})


def index_of(draft: Document, question_id: str) -> int | None:
    return next((n for n, question in enumerate(draft["questions"]) if question["id"] == question_id), None)


def located(draft: Document, question_id: str) -> int:
    index = index_of(draft, question_id)
    if index is None:
        raise Refused(msg("This question is not in the set. It may have been deleted in another tab."), 404)
    return index


def added(draft: Document, questions: Sequence[Document], once: str, at: int | None = None) -> Document:
    """With the questions under new ids, unless the form marked `once` was taken before. See `first_added`."""
    if once in records(draft, "forms"):
        return draft
    fresh = [{"id": new_id()} | without(question, "id") for question in questions]
    return recorded(_inserted(draft, fresh, at), "forms", once, fresh[0]["id"])


def new_id() -> str:
    """Random, so that no id comes back after a deletion, not even by way of a file."""
    return f"q-{secrets.token_hex(6)}"


def first_added(draft: Document, once: str) -> str:
    return str(records(draft, "forms")[once])


def replaced(draft: Document, question: Document) -> Document:
    """A question that was deleted meanwhile comes back."""
    draft = restored(draft, question["id"])
    if index_of(draft, question["id"]) is None:
        return _inserted(draft, [question], None)
    return draft | {"questions": [question if q["id"] == question["id"] else q for q in draft["questions"]]}


def moved(draft: Document, question_id: str, to: int) -> Document:
    questions = list(draft["questions"])
    questions.insert(max(to, 0), questions.pop(located(draft, question_id)))
    return draft | {"questions": questions}


def deleted(draft: Document, question_id: str) -> Document:
    index = index_of(draft, question_id)
    if index is None:
        return draft
    questions = list(draft["questions"])
    entry = {"at": index, "question": questions.pop(index)}
    draft = with_records(draft, "writers", without(records(draft, "writers"), question_id))
    return recorded(draft | {"questions": questions}, "bin", question_id, entry)


def restored(draft: Document, question_id: str) -> Document:
    binned = records(draft, "bin")
    if question_id not in binned:
        return draft
    draft = _inserted(draft, [binned[question_id]["question"]], binned[question_id]["at"])
    return with_records(draft, "bin", without(binned, question_id))


def _inserted(draft: Document, new: list[Document], at: int | None) -> Document:
    questions = draft["questions"]
    if len(questions) + len(new) > MAX_QUESTIONS:
        raise Refused(
            msg("A set may have at most {limit} questions. Split it into several sets.", limit=MAX_QUESTIONS)
        )
    at = len(questions) if at is None else at
    return draft | {"questions": [*questions[:at], *new, *questions[at:]]}
