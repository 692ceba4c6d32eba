"""What a file would change in a draft."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from webapp.i18n import Localized, Text, joined, listed, msg
from webapp.quiz.files import FROZEN, content_hash, format_of
from webapp.quiz.files.documents import rules_of
from webapp.quiz.files.problems import Document
from webapp.quiz.files.reading import tidied
from webapp.quiz.key_changes import KeyChange, key_change

from . import drafts
from .checking import watched, worked_out
from .copies import differing_parts
from .labels import label_of
from .review import review
from .texts import localized
from .upgrading import CARRIED, changed_keys, in_latest_format, with_key_record

_WORDING = ("prompt", "hint", "explanation", "source", "note", "era", "expect")
_BY_PLACE = re.compile(r"q\d+(-\d+)?")  # the id that reading gives to a question without one
_OF_THE_SET = {
    "title": msg("the title"),
    "intro": msg("the introduction"),
    "rules": msg("the rule set"),
    "demo": msg("the board to try"),
    "lesson": msg("the place in the course"),
    "format": msg("the file format"),
}
_TEXT_NAMES = {
    "title": msg("Title"),
    "intro": msg("Introduction"),
    "prompt": msg("Prompt, shown before the task"),
    "hint": msg("Hint"),
    "explanation": msg("Explanation"),
    "source": msg("Source of the ruling"),
}
_IN_LANGUAGE = {"en": msg("In English"), "de": msg("In German")}


class Rewording(NamedTuple):
    label: Text
    was: str | None
    now: str | None


class Difference(NamedTuple):
    what: str  # new, changed, moved or removed
    number: int  # in the file; of a removed question, in the draft
    label: Text
    was_number: int | None = None  # if it moves among the others
    parts: Text | None = None
    texts: tuple[Rewording, ...] = ()
    key: KeyChange | None = None


class Comparison(NamedTuple):
    of_the_set: Text | None
    texts: tuple[Rewording, ...]
    questions: list[Difference]
    unchanged: int


def changes_by(draft: Document, file: Document) -> Comparison:
    return worked_out(_compare, draft, updated(draft, file))


def updated(draft: Document, file: Document) -> Document:
    """The file as the next draft. Questions that it lacks join the deleted ones."""
    moving = {}
    if format_of(draft) != format_of(file):
        moving = {each.question_id: KeyChange(each.old, each.new) for each in changed_keys(file)}
        draft, latest = in_latest_format(draft), in_latest_format(file)
    else:
        latest = file
    ids = worked_out(_lasting_ids, draft, latest)
    questions = [question | {"id": ids[question["id"]]} for question in latest["questions"]]
    kept = set(ids.values())
    binned = drafts.without(drafts.records(draft, "bin"), *kept)
    if rules_of(draft) != rules_of(file):
        binned = {key: e | {"question": _under_own_rules(draft, e["question"])} for key, e in binned.items()}
    for index, question in enumerate(draft["questions"]):
        if question["id"] not in kept:
            own = question if rules_of(draft) == rules_of(file) else _under_own_rules(draft, question)
            binned[question["id"]] = {"at": index, "question": own}
    new = drafts.with_records(latest | {"questions": questions}, "bin", binned)
    return with_key_record(new, CARRIED, {ids[key]: change for key, change in moving.items()})


def _compare(old: Document, new: Document) -> Comparison:
    before, after = ({q["id"]: (n, q) for n, q in enumerate(d["questions"], 1)} for d in (old, new))
    in_order = _in_order([key for key in before if key in after], [key for key in after if key in before])
    from_format_1 = {each.question_id: KeyChange(each.old, each.new) for each in changed_keys(new, CARRIED)}
    found = []
    for number, question in enumerate(watched(new["questions"]), 1):
        key, label = question["id"], label_of(question, rules_of(new))
        if key not in before:
            found.append(Difference("new", number, label, key=from_format_1.get(key)))
            continue
        was_number, was = before[key]
        one, other = _comparable(old, was), _comparable(new, question)
        change = _key_change(old, one, new, other) or from_format_1.get(key)
        place = None if key in in_order else was_number
        if one != other or change:
            parts = (differing_parts(one, other) or msg("other details")) if one != other else None
            texts = tuple(_texts(one, other, _WORDING[:4]))
            found.append(Difference("changed", number, label, place, parts, texts, change))
        elif place:
            found.append(Difference("moved", number, label, place))
    unchanged = len(after) - len(found)
    found += [
        Difference("removed", number, label_of(question, rules_of(old)))
        for key, (number, question) in before.items()
        if key not in after
    ]
    one, other = _head(old), _head(new)
    parts_of_set = [label for key, label in _OF_THE_SET.items() if one.get(key) != other.get(key)]
    texts = tuple(_texts(one, other, ("title", "intro")))
    return Comparison(listed(parts_of_set) if parts_of_set else None, texts, found, unchanged)


def _lasting_ids(draft: Document, file: Document) -> dict[str, str]:
    """Results and Anki cards go by ids. Where the file gave none, a question is known by its content."""
    ids = {q["id"]: q["id"] for q in file["questions"] if not _BY_PLACE.fullmatch(q["id"])}

    def unmatched(document: Document) -> dict[str, Document]:
        questions = [question for question in document["questions"] if question["id"] not in ids]
        return {each["id"]: _comparable(document, each) for each in watched(questions, solving=False)}

    free, unsure = unmatched(draft), unmatched(file)
    for ignored in (("id", "rules"), ("id", "rules", *_WORDING)):
        alike: dict[str, list[str]] = {}
        for key, question in free.items():
            alike.setdefault(content_hash(drafts.without(question, *ignored)), []).append(key)
        for key, question in list(unsure.items()):
            if twins := alike.get(content_hash(drafts.without(question, *ignored))):
                ids[key] = twins.pop(twins.index(key) if key in twins else 0)
                del free[ids[key]], unsure[key]
    taken = set(ids.values())
    return ids | {key: drafts.new_id() if key in taken else key for key in unsure}


def _under_own_rules(draft: Document, question: Document) -> Document:
    return {"rules": rules_of(draft)} | question


def _comparable(draft: Document, question: Document) -> Document:
    """As it would come back from a file, and with the rule set in force."""
    finished = drafts.finished_question(_under_own_rules(draft, question))
    tidy = tidied({"format": format_of(draft).number, "title": "-", "questions": [finished]})
    written = drafts.finished_question(tidy["questions"][0]) if tidy else finished
    return written | ({"stack": question["stack"]} if question.get("stack") else {})


def _head(draft: Document) -> Document:
    head = {key: draft[key] for key in _OF_THE_SET if draft.get(key)}
    return head | {"rules": rules_of(draft), "format": draft.get("format", FROZEN.number)}


def _in_order(before: list[str], after: list[str]) -> set[str]:
    """Those that stay where they are while the others move around them."""
    blocks = SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks()
    return {key for start, _, size in blocks for key in before[start : start + size]}


def _texts(one: Document, other: Document, keys: tuple[str, ...]) -> Iterator[Rewording]:
    """A text that names no language serves both."""
    for key in keys:
        was, now = (localized(document.get(key)) or Localized() for document in (one, other))
        pairs = {each: (getattr(was, each), getattr(now, each)) for each in _IN_LANGUAGE}
        if pairs["en"] == pairs["de"]:
            rows = [Rewording(_TEXT_NAMES[key], *pairs["en"])]
        else:
            rows = [
                Rewording(joined([_TEXT_NAMES[key], _IN_LANGUAGE[each]], " · "), *pair)
                for each, pair in pairs.items()
            ]
        yield from (row for row in rows if row.was != row.now)


def _key_change(old: Document, one: Document, new: Document, other: Document) -> KeyChange | None:
    same_position = drafts.without(one, "rules", *_WORDING) == drafts.without(other, "rules", *_WORDING)
    if same_position and (one["rules"], format_of(old)) == (other["rules"], format_of(new)):
        return None
    was, now = review(one, rules_of(old), format_of(old)), review(other, rules_of(new), format_of(new))
    if same_position or not (was.question and now.question):
        return key_change(was.question, now.question)
    return KeyChange(was.key, now.key) if str(was.key) != str(now.key) else None
