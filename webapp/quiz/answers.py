"""What passes between a question and its callers: fields to fill in, responses, grades and findings."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from webapp.engine import Rules, Ruling
from webapp.i18n import Text
from webapp.refusals import Refused

# `{field name: [values]}`, or for `build` `{"moves": [effect data]}`. Stored for good, as JSON.
Response = Mapping[str, Any]


class BadResponse(Refused):
    """A response that is malformed or illegal, and so neither right nor wrong."""


class Answer(NamedTuple):
    """A finished response as a page sends it, not yet graded."""

    try_number: int
    response: Response
    hint_used: bool


@dataclass(frozen=True, slots=True)
class Finding:
    """A fault in a question, and how to mend it. Unless it is a warning, the question is refused."""

    message: Text
    key: str | None = None  # the key of the question to look at
    warning: bool = False
    unsolved: bool = False  # the search finds nothing to ask, as can happen once a card is corrected


def only_warnings(findings: Iterable[Finding]) -> bool:
    return all(finding.warning for finding in findings)


@dataclass(frozen=True, slots=True)
class Choice:
    value: str
    label: Text


@dataclass(frozen=True, slots=True)
class AnswerField:
    name: str
    label: Text
    multiple: bool  # tick any number, or pick exactly one
    choices: tuple[Choice, ...]
    if_empty: Text | None = None  # the refusal, where ticking nothing is no answer


@dataclass(frozen=True, slots=True)
class Mark:
    """One choice after grading."""

    field: str
    value: str
    label: Text
    picked: bool
    in_key: bool
    why: Text | None  # None where there is nothing to add to the feedback


@dataclass(frozen=True, slots=True)
class Grade:
    correct: bool
    concepts: tuple[str, ...]
    misconception: str | None
    feedback: tuple[Text, ...]
    clause: str
    marks: tuple[Mark, ...]  # in the order of the fields and their choices
    ruling: Ruling  # for `build`, with the learner's moves
    right_under: tuple[Rules, ...]  # other rule sets that would accept this wrong answer
    in_marks: int = 0  # how many paragraphs at the start of the feedback the marks say too
