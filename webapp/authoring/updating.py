"""A file as a set's next draft, and what it would change."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import partial
from typing import Literal, NamedTuple

from webapp.engine import Rules
from webapp.i18n import Localized, Text, joined, msg
from webapp.quiz.files import content_hash
from webapp.quiz.files.documents import localized
from webapp.quiz.files.reading import tidied
from webapp.quiz.key_changes import KeyChange, key_change

from .checking import Job, cost_of, reporting
from .drafts import Deleted, Draft, new_id
from .fields import Aspect, as_document, differences, with_aspects
from .questions import BLANK, TEXT_NAMES, DraftQuestion
from .review import label_of, review

_BESIDE_THE_KEY = (Aspect.WORDING, Aspect.SOURCE, Aspect.NOTES, Aspect.CROSS_CHECK)
_BY_PLACE = re.compile(r"q\d+(-\d+)?")  # the id that reading gives to a question without one
_IN_LANGUAGE = {"en": msg("In English"), "de": msg("In German")}


class Rewording(NamedTuple):
    label: Text
    was: str | None
    now: str | None


class ChangedKey(NamedTuple):
    number: int
    question_id: str
    key: KeyChange


@dataclass(frozen=True)
class QuestionChange:
    what: Literal["new", "changed", "moved", "removed"]
    number: int  # in the file; of a removed question, in the draft
    label: Text
    was_number: int | None = None  # if it moves among the others
    aspects: Text | None = None
    texts: tuple[Rewording, ...] = ()
    key: KeyChange | None = None


@dataclass(frozen=True)
class Comparison:
    aspects: Text | None  # of the set itself
    texts: tuple[Rewording, ...]
    questions: list[QuestionChange]
    unchanged: int


def changes_by(draft: Draft, file: Draft) -> Job[Comparison]:
    return Job(partial(_compare, draft, file), max(cost_of(draft.questions), cost_of(file.questions)))


def keys_changed_since(draft: Draft, earlier: Rules) -> Job[list[ChangedKey]]:
    """The keys that were others while the set had the earlier rule set."""
    return Job(partial(_keys_changed_since, draft, earlier), cost_of(draft.questions))


def _keys_changed_since(draft: Draft, earlier: Rules) -> list[ChangedKey]:
    return [
        ChangedKey(number, question.id, key)
        for number, question in enumerate(reporting(draft.questions), 1)
        if question.rules is None
        and (key := _key_change(replace(question, rules=earlier), draft.naming_rules(question)))
    ]


def updated(draft: Draft, file: Draft) -> Job[Draft]:
    """The file as the next draft. Questions that it lacks join the deleted ones."""
    return Job(partial(_updated, draft, file), max(len(draft.questions), len(file.questions)))


def _updated(draft: Draft, file: Draft) -> Draft:
    ids = _lasting_ids(draft, file)
    kept = set(ids.values())
    removed = draft.editing.bin | {each.id: Deleted(at, each) for at, each in enumerate(draft.questions)}
    binned = {key: each for key, each in removed.items() if key not in kept}
    if draft.rules_in_force != file.rules_in_force:
        binned = {
            key: replace(each, question=draft.naming_rules(each.question)) for key, each in binned.items()
        }
    return file.with_only([replace(each, id=ids[each.id]) for each in file.questions]).with_bin(binned)


def _lasting_ids(draft: Draft, file: Draft) -> dict[str, str]:
    """The id that each of the file's questions gets in the draft.

    Results and Anki cards go by ids, so a question that the file gave none is recognised by its content.
    """
    ids = {each.id: each.id for each in file.questions if not _BY_PLACE.fullmatch(each.id)}
    free, unsure = (
        {each.id: _comparable(side, each) for each in reporting(side.questions) if each.id not in ids}
        for side in (draft, file)
    )
    for ignored in ((Aspect.RULES,), (Aspect.RULES, *_BESIDE_THE_KEY)):
        alike: dict[str, list[str]] = {}
        for key, question in free.items():
            alike.setdefault(_content(question, *ignored), []).append(key)
        for key, question in list(unsure.items()):
            if twins := alike.get(_content(question, *ignored)):
                ids[key] = twins.pop(twins.index(key) if key in twins else 0)
                del free[ids[key]], unsure[key]
    taken = set(ids.values())
    return ids | {key: new_id() if key in taken else key for key in unsure}


def _compare(old: Draft, file: Draft) -> Comparison:
    new = _updated(old, file)
    before, after = ({each.id: n for n, each in enumerate(side.questions, 1)} for side in (old, new))
    in_order = _in_order([key for key in before if key in after], [key for key in after if key in before])
    found = []
    for number, question in enumerate(reporting(new.questions), 1):
        label = label_of(question, new.rules_in_force)
        if question.id not in before:
            found.append(QuestionChange("new", number, label))
            continue
        was, now = _comparable(old, old.questions[before[question.id] - 1]), _comparable(new, question)
        place = None if question.id in in_order else before[question.id]
        if aspects := differences(was, now):
            texts, key = tuple(_rewordings(was, now)), _key_change(was, now)
            found.append(QuestionChange("changed", number, label, place, aspects, texts, key))
        elif place:
            found.append(QuestionChange("moved", number, label, place))
    unchanged = len(after) - len(found)
    found += [
        QuestionChange("removed", number, label_of(question, old.rules_in_force))
        for number, question in enumerate(old.questions, 1)
        if question.id not in after
    ]
    heads = [replace(side.with_only(()), rules=side.rules_in_force) for side in (old, new)]
    return Comparison(differences(*heads), tuple(_rewordings(*heads)), found, unchanged)


def _comparable(draft: Draft, question: DraftQuestion) -> DraftQuestion:
    """The question as it would come back from a file, but with the rule set in force and any open chain."""
    alone = Draft(title="-", questions=(draft.naming_rules(question),)).finished()
    (tidy,) = Draft.read(tidied(alone) or alone).questions
    return replace(tidy, stack=question.stack or None)


def _content(question: DraftQuestion, *ignored: Aspect) -> str:
    return content_hash(as_document(replace(with_aspects(question, ignored, of=BLANK), id="")))


def _in_order(before: list[str], after: list[str]) -> set[str]:
    """The ids that keep their order while the others move around them."""
    blocks = SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks()
    return {key for start, _, size in blocks for key in before[start : start + size]}


def _rewordings(one: Draft | DraftQuestion, other: Draft | DraftQuestion) -> Iterator[Rewording]:
    """The texts that differ, by language where that matters."""
    for key, name in TEXT_NAMES.items():
        was, now = (localized(getattr(each, key, None)) or Localized() for each in (one, other))
        pairs = {code: (getattr(was, code), getattr(now, code)) for code in _IN_LANGUAGE}
        if pairs["en"] == pairs["de"]:
            rows = [Rewording(name, *pairs["en"])]
        else:
            rows = [
                Rewording(joined([name, _IN_LANGUAGE[code]], " · "), *pair) for code, pair in pairs.items()
            ]
        yield from (row for row in rows if row.was != row.now)


def _key_change(one: DraftQuestion, other: DraftQuestion) -> KeyChange | None:
    """How the key differs between two forms of a question, both of which name their rule set."""
    if with_aspects(one, _BESIDE_THE_KEY, of=other) == other:
        return None
    was, now = review(one, "wiki"), review(other, "wiki")
    same_position = with_aspects(one, (Aspect.RULES, Aspect.EFFECTS, *_BESIDE_THE_KEY), of=other) == other
    if same_position or not (was.question and now.question):
        return key_change(was.question, now.question)
    return KeyChange(was.key, now.key) if str(was.key) != str(now.key) else None
