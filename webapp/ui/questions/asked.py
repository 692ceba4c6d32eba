"""A question as one learner has it now: its setting, and what the page remembers."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple

from webapp.engine import Rules, decode
from webapp.i18n import Language, Text
from webapp.quiz import kinds
from webapp.quiz.answers import Response
from webapp.quiz.model import Question
from webapp.ui.actions import BadAction

_LONGEST_RESPONSE = 20_000  # characters; bounded, since it is part of a cached board's key


class Reader(NamedTuple):
    """All that makes the same question look different to two people."""

    language: Language
    own_format: Rules | None  # the rule set that they play
    card_list: str | None  # changes with the imported names that they see


class Onward(NamedTuple):
    label: Text
    path: str


@dataclass(frozen=True, slots=True)
class Setting:
    """The circumstances in which a question is asked."""

    url: str  # where the board posts its actions
    heading: Text | str = ""  # above the prompt, such as "3/12 · First steps"
    fields: Mapping[str, str] = field(default_factory=dict, hash=False)  # come back with every action
    onward: Onward | None = None  # offered once there is an answer
    retries: bool = True
    # Said in place of feedback. There is then no key, hint or retry, and moves are graded on Done alone.
    withheld: Text | None = None
    shared_address: str | None = None  # ends a puzzle's result, which is then offered for copying
    reader: Reader = field(kw_only=True)


class PageState(NamedTuple):
    """What the page keeps between two actions. The server trusts none of it with a verdict."""

    try_number: int = 1  # 0 for the key, which is nobody's answer
    hint_used: bool = False
    answered: bool = False
    response: Response = MappingProxyType({})  # so far

    def __hash__(self) -> int:
        return hash(tuple(self.to_fields().values()))

    def to_fields(self) -> dict[str, str]:
        return {
            "try": str(self.try_number),
            "hint": "1" if self.hint_used else "",
            "answered": "1" if self.answered else "",
            "response": json.dumps(dict(self.response), separators=(",", ":")),
        }


def read_state(fields: Mapping[str, str]) -> PageState:
    number, written = fields.get("try", "1"), fields.get("response", "{}")
    response = decode(written) if len(written) <= _LONGEST_RESPONSE else None
    if not (number.isdecimal() and len(number) < 7 and isinstance(response, dict)):
        raise BadAction
    return PageState(int(number), bool(fields.get("hint")), bool(fields.get("answered")), response)


class Asked(NamedTuple):
    question: Question
    setting: Setting
    state: PageState

    @property
    def answer(self) -> Text:
        return kinds.describe_response(self.question, self.state.response)
